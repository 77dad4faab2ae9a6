extends SceneTree
## Times the add-on from GDScript beside AStarGrid2D. After `--` it takes --json, --detail, and a
## part of the name of a map.

const Maps := preload("maps.gd")
## The first turn of a race only warms up. The headline has more trips than the other races.
const TURNS := 4
const FEW_TRIPS := 7
const MANY_TRIPS := 30
const EDITS := 100_000
const SPRITES := 10_000
const NO_CORNERS := AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
## Moving AI's rule of movement cuts no corners, so the targets are for that.
const TARGETS := {
	"route": 100,
	"route, with landmarks": null,
	"route, weights 1-9": 15,
	"route, fractional weights": 15,
	"route, 4-way": null,
	"route, cutting corners": null,
	"route, cutting corners, with landmarks": null,
	"fill, up to the first route": 1,
	"edit a cell": 1,
	"edit a cell, then a route": 1,
}

## For each name, the peer's microseconds and ours on each map.
var _times := {}
var _is_wrong := false


func _initialize() -> void:
	await process_frame
	var arguments := Array(OS.get_cmdline_user_args())
	var picked := arguments.filter(func(each: String) -> bool: return not each.begins_with("--"))
	for name: String in Maps.names():
		if picked.is_empty() or picked[0] in name:
			printerr("timing godot on %s..." % name)
			_time_map(Maps.read(name, TURNS * MANY_TRIPS))
	var rows := []
	for name: String in TARGETS:
		for map: String in _times[name] if "--detail" in arguments else {}:
			rows.append(_row("%s: %s" % [name, map], [_times[name][map]], null))
		rows.append(_row(name, _times[name].values(), TARGETS[name]))
	rows.append(_row("move 10,000 sprites, against 1 ms", [[1000.0, _time_sprites()]], 1))
	_report(rows, "--json" in arguments)
	quit(int(_is_wrong))


func _time_map(map: Maps.Map) -> void:
	var theirs := AStarGrid2D.new()
	var ours := GridwendAStarGrid2D.new()
	var few := map.trips.slice(0, TURNS * FEW_TRIPS)
	# Our grid builds its world at the first route, so that counts as part of filling it.
	var first := [map.open[0], map.open[1]]
	var fills := [
		_timed(_fill_theirs.bind(theirs, map, first)), _timed(_fill_ours.bind(ours, map, first))
	]
	_note("fill, up to the first route", map, fills)

	for mode: int in [
		AStarGrid2D.DIAGONAL_MODE_NEVER, AStarGrid2D.DIAGONAL_MODE_ALWAYS, NO_CORNERS
	]:
		var is_four := mode == AStarGrid2D.DIAGONAL_MODE_NEVER
		for grid: Object in [theirs, ours]:
			grid.diagonal_mode = mode
			grid.default_estimate_heuristic = (
				AStarGrid2D.HEURISTIC_MANHATTAN if is_four else AStarGrid2D.HEURISTIC_OCTILE
			)
		var name: String = ["route, cutting corners", "route, 4-way", "", "route"][mode]
		var trips := map.trips if mode == NO_CORNERS else few
		var times := _race(theirs, ours, map, trips, [false, true])
		_note(name, map, times)
		if mode == NO_CORNERS:
			_note(
				"edit a cell, then a route", map, _race(theirs, ours, map, few, [false, true], true)
			)
		if not is_four:
			ours.prepare_landmarks()
			var timed := trips.slice(trips.size() / TURNS)
			var spent := _timed(_routes.bind(ours, timed, [])) / timed.size()
			_note(name + ", with landmarks", map, [times[0], spent])

	# Jumping ignores weights, so the engine has only its plain mode for these.
	for name: String in ["route, weights 1-9", "route, fractional weights"]:
		for y in range(0, map.size.y, 6):
			for x in range(0, map.size.x, 6):
				var weight := float(randi_range(1, 9)) if "1-9" in name else randf_range(1, 9)
				theirs.fill_weight_scale_region(Rect2i(x, y, 6, 6), weight)
				ours.fill_weight_scale_region(Rect2i(x, y, 6, 6), weight)
		_note(name, map, _race(theirs, ours, map, few, [false]))

	var edits := [0.0, 0.0]
	for turn in TURNS:
		var cells: Array[Vector2i] = []
		for edit in EDITS:
			cells.append(map.open.pick_random())
		edits[0] += _timed(_edit_theirs.bind(theirs, cells, turn + 2.0)) / (3 * EDITS * TURNS)
		edits[1] += _timed(_edit_ours.bind(ours, cells, turn + 2.0)) / (3 * EDITS * TURNS)
	_note("edit a cell", map, edits)


## The microseconds of a route: the engine's in the faster of its modes, and ours. Each turn has
## trips of its own, which each contender gets once.
func _race(
	theirs: AStarGrid2D, ours: Object, map: Maps.Map, all_trips: Array, modes: Array, edits := false
) -> Array:
	var totals := {false: 0.0, true: 0.0 if true in modes else INF, "ours": 0.0}
	var share := all_trips.size() / TURNS
	for turn in TURNS:
		var trips := all_trips.slice(turn * share, (turn + 1) * share)
		var doors := trips.map(func(_trip: Array) -> Vector2i: return map.open.pick_random())
		for place in modes.size() + 1:
			var who: Variant = (modes + ["ours"])[(place + turn) % (modes.size() + 1)]
			theirs.jumping_enabled = who is bool and who
			var grid: Object = theirs if who is bool else ours
			var spent := _timed(_routes.bind(grid, trips, doors if edits else []))
			totals[who] += spent / (share * (TURNS - 1)) if turn > 0 else 0.0
		theirs.jumping_enabled = false
		var cost := _cost(theirs, ours.callv("get_id_path", trips[0]))
		if absf(cost - _cost(theirs, theirs.callv("get_id_path", trips[0]))) > 1e-4 * cost:
			printerr("the answers differ on %s: %s" % [map.name, trips[0]])
			_is_wrong = true
	return [minf(totals[false], totals[true]), totals["ours"]]


static func _routes(grid: Object, trips: Array, doors: Array) -> void:
	for index in trips.size():
		if doors:
			grid.set_point_solid(doors[index], true)
		grid.get_id_path(trips[index][0], trips[index][1])
		if doors:
			grid.set_point_solid(doors[index], false)


static func _cost(grid: AStarGrid2D, path: Array[Vector2i]) -> float:
	var cost := 0.0
	for index in range(1, path.size()):
		cost += (path[index] - path[index - 1]).length() * grid.get_point_weight_scale(path[index])
	return cost


# A call on a variable of a known class is faster, so each side has its own copy of these.


static func _fill_theirs(grid: AStarGrid2D, map: Maps.Map, trip: Array) -> void:
	grid.region = Rect2i(Vector2i.ZERO, map.size)
	grid.update()
	for cell in map.walls:
		grid.set_point_solid(cell)
	grid.get_id_path(trip[0], trip[1])


static func _fill_ours(grid: GridwendAStarGrid2D, map: Maps.Map, trip: Array) -> void:
	grid.region = Rect2i(Vector2i.ZERO, map.size)
	grid.update()
	for cell in map.walls:
		grid.set_point_solid(cell)
	grid.get_id_path(trip[0], trip[1])


static func _edit_theirs(grid: AStarGrid2D, cells: Array[Vector2i], weight: float) -> void:
	for cell in cells:
		grid.set_point_solid(cell)
		grid.set_point_weight_scale(cell, weight)
		grid.set_point_solid(cell, false)


static func _edit_ours(grid: GridwendAStarGrid2D, cells: Array[Vector2i], weight: float) -> void:
	for cell in cells:
		grid.set_point_solid(cell)
		grid.set_point_weight_scale(cell, weight)
		grid.set_point_solid(cell, false)


## The median frame of a swarm on a tile map, with its MultiMesh filled.
func _time_sprites() -> float:
	var map := Maps.read("noise256", 1)
	var layer := TileMapLayer.new()
	layer.tile_set = preload("../tests/tiles.gd").make()
	for cell in map.open:
		layer.set_cell(cell, 0, Vector2i.ZERO)
	var navigation := GridwendTileMap.new()
	layer.add_child(navigation)
	root.add_child(layer)
	var field := navigation.field_to([map.trips[0][0]])
	var reached := field.cells_between(0, INF)
	var mesh := MultiMesh.new()
	mesh.instance_count = SPRITES
	var swarm := [PackedVector2Array()]
	for sprite in SPRITES:
		swarm[0].append(layer.map_to_local(reached.pick_random()) + Vector2(randf(), randf()) * 10)
	var move := func() -> void: swarm[0] = navigation.move_along(field, swarm[0], 3, mesh)
	var frames := range(61).map(func(_frame: int) -> float: return _timed(move))
	frames.sort()
	return frames[30]


## In microseconds, less any that the thread spent waiting for a core.
static func _timed(work: Callable) -> float:
	var waited := _waited()
	var start := Time.get_ticks_usec()
	work.call()
	var spent := Time.get_ticks_usec() - start
	waited = _waited() - waited
	return spent - waited if waited < spent else spent


static func _waited() -> float:
	var file := FileAccess.open("/proc/self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 1).to_float() / 1000 if file else 0.0


func _note(name: String, map: Maps.Map, times: Array) -> void:
	_times.get_or_add(name, {})[map.name] = times


## With the geometric means of the times.
static func _row(name: String, times: Array, target: Variant) -> Dictionary:
	var means := [1.0, 1.0]
	for pair: Array in times:
		for side in 2:
			means[side] *= pow(pair[side], 1.0 / times.size())
	var ratio: float = means[0] / means[1]
	return {
		name = "godot: " + name, peer = means[0], ours = means[1], ratio = ratio, target = target
	}


static func _report(rows: Array, is_json: bool) -> void:
	if is_json:
		var short := func(row: Dictionary) -> Dictionary:
			return {name = row.name, ratio = row.ratio, target = row.target}
		print(JSON.stringify(rows.map(short), "  ", false))
		return
	print("%-58s %12s %10s %8s %7s" % ["", "peer, us", "ours, us", "ratio", "target"])
	for row: Dictionary in rows:
		var target := str(row.target) if row.target else ""
		print("%-58s %12.3f %10.3f %8.2f %7s" % [row.name, row.peer, row.ours, row.ratio, target])
