extends RefCounted
## The maps of the benchmarks: Moving AI's if GRIDWEND_DATA names their folder, else generated ones.


class Map:
	var name: String
	var size: Vector2i
	var walls: Array[Vector2i] = []
	var open: Array[Vector2i] = []
	## Pairs of joined cells, of every length.
	var trips: Array[Array] = []


static func names() -> Array:
	if not OS.get_environment("GRIDWEND_DATA"):
		return ["noise128", "noise512", "noise1024"]
	var files := Array(DirAccess.get_files_at(_folder()))
	return files.filter(func(file: String) -> bool: return file.ends_with(".map"))


static func read(name: String, trips: int) -> Map:
	var map := Map.new()
	map.name = name.get_basename()
	var world := Gridwend.load_map(_folder() + name) if name.ends_with(".map") else _noise(name)
	map.size = world.bounds().size
	var terrain := world.copy_terrain(world.bounds())
	for index in terrain.size():
		var cell := Vector2i(index % map.size.x, index / map.size.x)
		(map.open if terrain[index] else map.walls).append(cell)
	seed(1)
	if name.ends_with(".map"):
		var queries := Gridwend.read_scenario(_folder() + name + ".scen").queries
		for trip in trips:
			var query := queries[int((trip + 0.5) * queries.size() / trips)]
			map.trips.append([query.from, query.to])
		map.trips.shuffle()
	while map.trips.size() < trips:
		var ends := [map.open.pick_random(), map.open.pick_random()]
		if world.is_reachable(ends[0], ends[1]):
			map.trips.append(ends)
	return map


static func _folder() -> String:
	return OS.get_environment("GRIDWEND_DATA") + "/movingai/"


static func _noise(name: String) -> GridwendWorld:
	var side := name.to_int()
	var noise := FastNoiseLite.new()
	noise.frequency = 0.04
	var terrain := noise.get_image(side, side).get_data()
	for index in terrain.size():
		terrain[index] = int(terrain[index] < 150)
	return GridwendWorld.create(side, side, terrain)
