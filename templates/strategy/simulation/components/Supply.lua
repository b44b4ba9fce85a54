local Supply = kiln.component {
  name = "Supply",
  help = "Holds wood or gold for workers to gather",
  early = true,
  fields = {
    { key = "Resource", type = "choice", choices = { "wood", "gold" }, default = "wood", help = "What it holds" },
    { key = "Amount", type = "number", default = 100, min = 0, max = 1e6, help = "How much is left" },
    { key = "Room", type = "integer", default = 1, min = 1, max = 100, help = "More workers than this look for another" },
    { key = "Animation", type = "text", default = "chop", help = "What a worker plays here" },
    { key = "Remains", type = "template", help = "What is left when it is used up" },
  },
  messages = { { name = "Exhausted", help = "It is used up" } },
}

function Supply:init()
  kiln.set_class(self.entity, self.Resource)
end

---@param wanted number
---@return number taken
function Supply:take(wanted)
  local taken = math.min(wanted, self.Amount)
  self.Amount = self.Amount - taken
  if self.Amount <= 0 then
    self:run_out()
  end
  return taken
end

function Supply:run_out()
  if self.Remains ~= "" then
    local x, z = kiln.position(self.entity)
    kiln.spawn(self.Remains, { x = x, z = z, yaw = kiln.yaw(self.entity) })
  end
  kiln.send(self.entity, "Exhausted")
  kiln.destroy(self.entity)
end
