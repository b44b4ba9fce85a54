local Story = kiln.component { name = "Story", help = "Makes one thing happen after another" }

local ACTS = {
  function()
    kiln.call(kiln.find("Hero"), "Order", { task = "Walk", x = 55, z = 20 })
    kiln.drive(kiln.find("Runner"), 2, 1)
    for index = 1, 24 do
      kiln.walk_to(kiln.spawn("template_unit", { x = 4 + index % 5, z = 2 + index // 5, player = 1 }), 50, 12)
    end
  end,
  function()
    kiln.freeze_layer("extras")
    for z = 5, 10 do
      kiln.set_tile("works", 30, z, "wall")
      kiln.set_tile("works", 34, z, "pond")
    end
    kiln.set_environment { hour = 17, day_minutes = 1, rain = 0.3, fog_colour = { 0.5, 0.5, 0.6 }, waves = "lake" }
    kiln.add(kiln.find("Runner"), "Light", { Range = 6, ["Color/@b"] = 0.5 })
    kiln.jump(kiln.find("Runner"), 7)
    kiln.spawn("template_obstacle", { x = 24, z = 9, components = { Footprint = { ["Circle/@radius"] = 3 } } })
  end,
  function()
    kiln.set_owner(kiln.find("Turncoat"), 3)
    kiln.set_tile("works", 17, 6, not kiln.is_tile_solid(17, 6) and "wall" or nil)
    kiln.add(kiln.find("Runner"), "Spinner", { Speed = 30 })
    kiln.join_layer(kiln.find("Runner"), "markers", 2)
  end,
  function()
    kiln.freeze_layer("extras", false)
    kiln.remove(kiln.find("Runner"), "Spinner")
    kiln.stop(kiln.find("Runner"))
    kiln.set_environment { day_minutes = 0, clouds = kiln.environment().hour / 24 }
  end,
  function()
    kiln.switch_scene("maps/cellar.xml", { carry = { kiln.find("Hero") }, arrive = "Stairs", keep = true })
  end,
  function()
    kiln.switch_scene("maps/yard.xml", { carry = { kiln.find("Hero") }, keep = true })
  end,
  function()
    for _, unit in ipairs(kiln.find_all { player = 1, class = "Unit" }) do
      kiln.call(unit, "Replace", { task = "Walk", x = 50, z = 30 })
    end
  end,
}

function Story:init()
  self.log = {}
  for act = 1, #ACTS do
    kiln.after(self, 3 * (act - 1), "perform", { act = act, log = self.log })
  end
  kiln.broadcast("Begun", self.log)
end

function Story:perform(data) -- luacheck: ignore self
  table.insert(data.log, math.random())
  ACTS[data.act]()
end

function Story:command(command) -- luacheck: ignore self
  print(command.name)
  for _, unit in ipairs(command.units) do
    kiln.call(unit, "Replace", { task = "Walk", x = 12, z = command.z })
  end
end
