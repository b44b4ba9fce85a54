local Teleport = kiln.component {
  name = "Teleport",
  help = "Sends whatever enters its TriggerRegion to another place, or to another map",
  fields = {
    { key = "Destination", type = "text", help = "The name of the entity to arrive at" },
    { key = "Map", type = "file", folder = "maps/", help = "Where that entity is; with none, on this map" },
    { key = "KeepMap", type = "boolean", default = true, help = "This map is found as it was left, on coming back" },
  },
  messages = {
    { name = "Teleported", help = "It has sent someone", arguments = { { key = "Traveller", type = "entity" } } },
  },
  actions = {
    { name = "Send", help = "Sends an entity, from wherever it is", arguments = { { key = "Traveller", type = "entity" } } },
  },
}

function Teleport:init()
  -- Those who arrived here, and so are not sent on until they have stepped off.
  self.arrivals = {}
end

---@param traveller kiln.Entity
function Teleport:Send(traveller)
  kiln.send(self.entity, "Teleported", traveller)
  if self.Map ~= "" then
    local arrive = self.Destination ~= "" and self.Destination or nil
    kiln.switch_scene("maps/" .. self.Map, { carry = { traveller }, arrive = arrive, keep = self.KeepMap })
    return
  end

  local destination = kiln.find(self.Destination) or error("there is no entity called “" .. self.Destination .. "”")
  local other_end = kiln.get(destination, "Teleport")
  if other_end then
    other_end.arrivals[traveller] = true
  end
  kiln.stop(traveller)
  kiln.set_position(traveller, kiln.position(destination))
  kiln.set_yaw(traveller, kiln.yaw(destination))
  kiln.send(traveller, "Displaced")
end

---@param traveller kiln.Entity
function Teleport:on_Entered(traveller)
  local leads_somewhere = self.Destination ~= "" or self.Map ~= ""
  if leads_somewhere and not self.arrivals[traveller] and kiln.exists(traveller) then
    self:Send(traveller)
  end
end

---@param traveller kiln.Entity
function Teleport:on_Left(traveller)
  self.arrivals[traveller] = nil
end

function Teleport:on_SceneEntered()
  if not kiln.has(self.entity, "TriggerRegion") then
    return
  end
  for _, traveller in ipairs(kiln.occupants(self.entity)) do
    self.arrivals[traveller] = true
  end
end
