"""Debian's source packages, fetched by an apt that keeps its state in the cache and leaves the system's alone."""

import functools
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .commands import KitError, capture

RELEASE = "bookworm"


@dataclass(frozen=True)
class SourcePackage:
    name: str
    release: str = RELEASE
    # Only the authors' archive, for a package that Debian does not patch.
    is_unpatched: bool = False


@dataclass(frozen=True)
class InstalledPackage:
    """A library that is all headers, and the same on every system."""

    name: str
    debian_package: str


@dataclass(frozen=True)
class Source:
    """An unpacked source package, or the /usr of an installed one."""

    folder: Path
    version: str


@dataclass(frozen=True)
class Offer:
    version: str
    source_list: Path


def find_installed_version(debian_package: str) -> str:
    return capture("dpkg-query", "--show", "--showformat=${Version}", debian_package)


def compare_offers(first: Offer, second: Offer) -> int:
    if first.version == second.version:
        return 0
    is_older = subprocess.run(["dpkg", "--compare-versions", first.version, "lt", second.version]).returncode == 0
    return -1 if is_older else 1


def find_repositories(release: str) -> list[tuple[str, str]]:
    """The address and suite of each Debian repository that the system uses, turned to `release`."""
    query = ["Origin: Debian", "Component: main", "Identifier: Packages"]
    lines = capture("apt-get", "indextargets", "--format", "$(REPO_URI) $(CODENAME)", *query).splitlines()
    repositories = set()
    for line in lines:
        address, suite = line.split()
        _, dash, pocket = suite.partition("-")
        if pocket in ("", "security"):
            repositories.add((address, release + dash + pocket))
    if not repositories:
        raise KitError("apt knows no Debian repository to fetch sources from. Run apt-get update, then try again.")
    return sorted(repositories)


class Sources:
    def __init__(self, cache: Path) -> None:
        self.folder = cache / "sources"
        self.apt_state = cache / "apt"
        self.source_lists: dict[str, list[Path]] = {}

    def get(self, package: SourcePackage | InstalledPackage) -> Source:
        """Needs the network only the first time."""
        if isinstance(package, InstalledPackage):
            return Source(Path("/usr"), find_installed_version(package.debian_package))
        folder = self.folder / f"{package.name}-{package.release}"
        version_file = folder / "version"
        if not version_file.exists():
            version_file.write_text(self.fetch(package, folder))
        return Source(folder / "unpacked", version_file.read_text())

    def apt(self, program: str, source_list: Path) -> list[str]:
        settings = {
            "Dir::Etc::SourceList": source_list,
            "Dir::Etc::SourceParts": "-",
            "Dir::State::Lists": self.apt_state / "lists",
            "Dir::State::status": "/dev/null",
            "Dir::Cache": self.apt_state,
            "Dir::Cache::pkgcache": "",
            "Dir::Cache::srcpkgcache": "",
            "APT::Get::List-Cleanup": "false",
        }
        return [program, "-qq", *(f"-o{key}={value}" for key, value in settings.items())]

    def update(self, release: str) -> list[Path]:
        """One source list for each repository, so that each can be asked by itself."""
        if release not in self.source_lists:
            (self.apt_state / "lists/partial").mkdir(parents=True, exist_ok=True)
            self.source_lists[release] = []
            for index, (address, suite) in enumerate(find_repositories(release)):
                source_list = self.apt_state / f"{suite}-{index}.list"
                source_list.write_text(f"deb-src {address} {suite} main\n")
                capture(*self.apt("apt-get", source_list), "update")
                self.source_lists[release].append(source_list)
        return self.source_lists[release]

    def find_offers(self, package: SourcePackage) -> list[Offer]:
        """Newest first."""
        offers = []
        for source_list in self.update(package.release):
            records = capture(*self.apt("apt-cache", source_list), "showsrc", "--only-source", package.name)
            offers += [Offer(version, source_list) for version in re.findall(r"^Version: (.*)$", records, re.MULTILINE)]
        return sorted(offers, key=functools.cmp_to_key(compare_offers), reverse=True)

    def fetch(self, package: SourcePackage, folder: Path) -> str:
        """Returns the version. A mirror may list one that it does not hold; the next older is then taken."""
        offers = self.find_offers(package)
        complaint = "No repository lists it."
        for offer in offers:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            command = [*self.apt("apt-get", offer.source_list), "source", "--only-source", "--download-only"]
            command += ["--tar-only"] if package.is_unpatched else []
            result = subprocess.run(
                [*command, f"{package.name}={offer.version}"], cwd=folder, capture_output=True, text=True
            )
            if result.returncode == 0:
                if offer.version != offers[0].version:
                    print(f"{package.name} {offers[0].version} cannot be fetched; using {offer.version}", flush=True)
                unpack(package, folder)
                return offer.version
            complaint = result.stderr.strip()
        raise KitError(f"Cannot fetch the source of {package.name} from Debian {package.release}.\n{complaint}")


def unpack(package: SourcePackage, folder: Path) -> None:
    unpacked = folder / "unpacked"
    if package.is_unpatched:
        unpacked.mkdir()
        capture("tar", "--extract", "--strip-components=1", "--file", next(folder.glob("*.orig.tar.*")), "-C", unpacked)
    else:
        # apt has checked the files against the signed index.
        capture("dpkg-source", "--no-check", "--extract", next(folder.glob("*.dsc")), unpacked)
