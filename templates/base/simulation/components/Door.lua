local Door = kiln.component {
  name = "Door",
  help = "Opens and closes its Obstruction. Agents open it on their way, and fetch its key if it is locked",
  fields = {
    { key = "Key", type = "entity", help = "The name of the entity that unlocks it; with none it is not locked" },
    { key = "ByHand", type = "boolean", default = true, help = "Off, only a connection or a script opens it" },
    { key = "StartsOpen", type = "boolean", help = "An open door shows the actor's variant called open" },
  },
  messages = { "Opened", "Closed" },
  actions = {
    { name = "Open", help = "Lets things through, even if it is locked" },
    { name = "Close", help = "Bars the way" },
    { name = "Toggle", help = "Opens it if it is closed, and closes it if it is open" },
  },
}

function Door:init()
  self:set_open(self.StartsOpen)
end

---@param is_open boolean
function Door:set_open(is_open)
  self.is_open = is_open
  if kiln.has(self.entity, "Obstruction") then
    kiln.set(self.entity, "Obstruction", { Active = not is_open })
  end
  if kiln.has(self.entity, "VisualActor") then
    kiln.set(self.entity, "VisualActor", { Selections = is_open and "open" or "closed" })
  end
end

function Door:Open()
  if not self.is_open then
    self:set_open(true)
    kiln.send(self.entity, "Opened")
  end
end

function Door:Close()
  if self.is_open then
    self:set_open(false)
    kiln.send(self.entity, "Closed")
  end
end

function Door:Toggle()
  if self.is_open then
    self:Close()
  else
    self:Open()
  end
end
