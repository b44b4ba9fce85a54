#include "editor/ui/art/speaker.h"

KilnAudio *kiln_speaker_get_audio(KilnSpeaker *speaker)
{
  if (speaker->revision != speaker->project->content_revision && speaker->audio != NULL)
    kiln_audio_reset(speaker->audio, speaker->project->vfs);
  speaker->revision = speaker->project->content_revision;
  if (speaker->audio == NULL)
    speaker->audio = kiln_audio_new(speaker->project->vfs, speaker->project->art_problems);
  return speaker->audio;
}

void kiln_speaker_clear(KilnSpeaker *speaker)
{
  g_clear_pointer(&speaker->audio, kiln_audio_free);
}
