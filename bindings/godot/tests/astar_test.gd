extends "suite.gd"
## GridwendAStarGrid2D beside the engine's own class.

const WEIGHTS := ["none", "whole", "halves", "tenths", "any", "light", "zero", "huge"]


class Hilly:
	extends GridwendAStarGrid2D
	var meddle := Callable()

	func _compute_cost(from_id: Vector2i, to_id: Vector2i) -> float:
		if meddle:
			meddle.call()
		return 1 + absi(to_id.x * to_id.y % 5 - from_id.x * from_id.y % 5)


class EngineHilly:
	extends AStarGrid2D

	func _compute_cost(from_id: Vector2i, to_id: Vector2i) -> float:
		return 1 + absi(to_id.x * to_id.y % 5 - from_id.x * from_id.y % 5)


class Upward:
	extends GridwendAStarGrid2D

	func _estimate_cost(from_id: Vector2i, _end_id: Vector2i) -> float:
		return from_id.y * 10 + from_id.x


func test_has_every_member() -> void:
	var ours := {}
	for method in ClassDB.class_get_method_list("GridwendAStarGrid2D", true):
		ours[method.name] = _signature(method)
	for method in ClassDB.class_get_method_list("AStarGrid2D", true):
		equal(ours.get(method.name), _signature(method), method.name)
	for constant in ClassDB.class_get_integer_constant_list("AStarGrid2D", true):
		for ask: String in ["class_get_integer_constant", "class_get_integer_constant_enum"]:
			var wanted: Variant = ClassDB.call(ask, "AStarGrid2D", constant)
			equal(ClassDB.call(ask, "GridwendAStarGrid2D", constant), wanted, constant)
	for property in ClassDB.class_get_property_list("AStarGrid2D", true):
		check(property in ClassDB.class_get_property_list("GridwendAStarGrid2D", true), property)
		equal(GridwendAStarGrid2D.new().get(property.name), AStarGrid2D.new().get(property.name))


func test_takes_the_constants_of_either_class() -> void:
	var grid := GridwendAStarGrid2D.new()
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.cell_shape = GridwendAStarGrid2D.CELL_SHAPE_ISOMETRIC_DOWN
	grid.region = Rect2i(0, 0, 3, 1)
	grid.update()
	grid.set_point_solid(Vector2(2, 0))
	var path: Array[Vector2i] = grid.get_id_path(Vector2i(0, 0), Vector2i(2, 0), true)
	equal(path, [Vector2i(0, 0), Vector2i(1, 0)])


## Each call, good or bad, gives the same answer and pushes an error in the same cases.
func test_random_calls_agree() -> void:
	for round in 150:
		var theirs := AStarGrid2D.new()
		var ours := GridwendAStarGrid2D.new()
		for step in 120:
			var call := _random_call()
			var wanted: Variant = theirs.callv(call[0], call.slice(1))
			var has_failed := not errors.take().is_empty()
			var got: Variant = ours.callv(call[0], call.slice(1))
			equal(not errors.take().is_empty(), has_failed, call)
			if call[0].ends_with("_path"):
				equal(got.is_empty(), wanted.is_empty(), call)
			else:
				equal(got, wanted, call)
			equal(ours.is_dirty(), theirs.is_dirty(), call)


func test_routes_are_legal_and_never_dearer() -> void:
	for round in 1024:
		var grids := _random_pair(round)
		for query in 8:
			if query % 3 == 2:
				_edit(grids, WEIGHTS[round / 16 % 8], 6)
			_compare(grids, _random_point(grids[0].region), _random_point(grids[0].region), round)


func test_long_routes_are_never_dearer() -> void:
	for round in 16:
		var grids := _pair(Rect2i(-100, 7, 300, 200))
		for grid: Object in grids:
			grid.diagonal_mode = [0, 3][round % 2]
		_edit(grids, WEIGHTS[round / 2 % 5], 6000)
		for query in 6:
			if query == 2:
				grids[1].prepare_landmarks()
			if query == 4:
				_edit(grids, "none", 20)
			_compare(grids, _random_point(grids[0].region), _random_point(grids[0].region), round)
	equal(errors.warnings, [])


func test_a_route_too_dear_to_add_up_is_still_found() -> void:
	var grids := _pair(Rect2i(0, 0, 2000, 1))
	for grid: Object in grids:
		grid.fill_weight_scale_region(grid.region, 60000)
	equal(grids[1].get_id_path(Vector2i(0, 0), Vector2i(1999, 0)).size(), 2000)


func test_a_script_may_give_the_costs() -> void:
	var grids := _pair(Rect2i(1, 1, 12, 12), EngineHilly.new(), Hilly.new())
	for query in 30:
		_edit(grids, "whole", 2)
		var ends := [_random_point(grids[0].region), _random_point(grids[0].region), true]
		equal(grids[1].callv("get_id_path", ends), grids[0].callv("get_id_path", ends))
	equal(errors.warnings.size(), 1)
	check("_compute_cost" in errors.warnings[0])


func test_a_script_may_choose_where_a_partial_path_ends() -> void:
	var grid: Upward = _pair(Rect2i(0, 0, 5, 5), AStarGrid2D.new(), Upward.new())[1]
	grid.set_point_solid(Vector2i(4, 4))
	equal(grid.get_id_path(Vector2i(2, 2), Vector2i(4, 4), true).back(), Vector2i(0, 0))


func test_costs_may_not_replace_the_grid() -> void:
	var grid: Hilly = _pair(Rect2i(0, 0, 2, 1), AStarGrid2D.new(), Hilly.new())[1]
	grid.meddle = grid.clear
	equal(grid.get_id_path(Vector2i(0, 0), Vector2i(1, 0)).size(), 2)
	refused("cannot be called from _compute_cost")


func test_refuses_a_region_that_is_too_large() -> void:
	var grid := GridwendAStarGrid2D.new()
	for region: Rect2i in [Rect2i(0, 0, 100000, 100000), Rect2i(2147483640, 0, 100, 1)]:
		grid.region = region
		grid.update()
		refused("is too large")
		check(grid.is_dirty())


func test_threads_may_share_a_grid() -> void:
	var grid: GridwendAStarGrid2D = _pair(Rect2i(0, 0, 64, 64))[1]
	grid.fill_solid_region(Rect2i(30, 0, 1, 60))
	var sizes := PackedInt32Array()
	sizes.resize(400)
	var ask := func(i: int) -> void:
		sizes[i] = grid.get_id_path(Vector2i(0, 0), Vector2i(63, 0)).size()
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(ask, 400))
	equal(sizes.count(121), 400)


static func _signature(method: Dictionary) -> Array:
	var types: Array = method.args.map(func(each: Dictionary) -> int: return each.type)
	return [types, method.default_args, method.return.type, method.return.hint_string]


func _random_point(region: Rect2i) -> Vector2i:
	return (
		region.position + Vector2i(random.randi() % region.size.x, random.randi() % region.size.y)
	)


func _random_call() -> Array:
	var point := _random_point(Rect2i(-3, -3, 9, 9))
	var rect := Rect2i(_random_point(Rect2i(-4, -4, 6, 6)), _random_point(Rect2i(0, 0, 9, 9)))
	var bad_rect := Rect2i(rect.position, Vector2i(-1, 2))
	var vector := Vector2(point) * random.randf() * 20
	var choice := random.randi_range(-1, 4)
	var weight: float = [-1, 0, 0.3, 1, 2, 7.25, 1e9][random.randi() % 7]
	var flag := random.randi() % 2 == 0
	var changes := [
		["set_region", rect],
		["set_region", rect],
		["set_region", bad_rect],
		["set_size", point],
		["set_offset", vector],
		["set_offset", Vector2(1e-7, 0)],
		["set_cell_size", vector],
		["set_cell_shape", choice],
		["clear"],
	]
	var others := [
		["update"],
		["update"],
		["set_diagonal_mode", choice],
		["set_default_compute_heuristic", choice],
		["set_default_estimate_heuristic", choice],
		["set_jumping_enabled", flag],
		["get_" + ["region", "size", "offset", "cell_size", "cell_shape", "diagonal_mode"][choice]],
		["is_in_bounds", point.x, point.y],
		["is_in_boundsv", point],
		["set_point_solid", point],
		["set_point_solid", point, flag],
		["is_point_solid", point],
		["set_point_weight_scale", point, weight],
		["get_point_weight_scale", point],
		["fill_solid_region", rect, flag],
		["fill_solid_region", bad_rect],
		["fill_weight_scale_region", rect, weight],
		["get_point_position", point],
		["get_point_data_in_region", rect],
		["get_id_path", point, point, flag],
		["get_point_path", point, _random_point(Rect2i(-1, -1, 4, 4)), true],
	]
	var calls := changes if random.randi() % 10 == 0 else others
	return calls[random.randi() % calls.size()]


func _pair(
	region: Rect2i, theirs := AStarGrid2D.new(), ours := GridwendAStarGrid2D.new()
) -> Array[Object]:
	for grid: Object in [theirs, ours]:
		grid.region = region
		grid.cell_size = Vector2(16.5, 9)
		grid.offset = Vector2(0.1, -40)
		grid.cell_shape = region.get_area() % 3
		grid.update()
	return [theirs, ours]


func _random_pair(round: int) -> Array[Object]:
	var size := _random_point(Rect2i(1, 1, 40, 24))
	var grids := _pair(Rect2i(_random_point(Rect2i(-50, -50, 100, 100)), size))
	var estimate := random.randi() % 4
	for grid: Object in grids:
		grid.diagonal_mode = round % 4
		grid.default_compute_heuristic = round / 4 % 4
		grid.default_estimate_heuristic = estimate
		grid.jumping_enabled = round >= 896
	_edit(grids, WEIGHTS[round / 16 % 8], size.x * size.y * random.randi_range(0, 12) / 10)
	return grids


func _edit(grids: Array[Object], weights: String, count: int) -> void:
	for edit in count:
		var point := _random_point(grids[0].region)
		var is_solid := random.randi() % 2 == 0
		var weight: float = {
			none = 1,
			whole = random.randi_range(1, 9),
			halves = random.randi_range(2, 9) / 2.0,
			tenths = random.randi_range(10, 50) / 10.0,
			any = random.randf_range(1, 5),
			light = random.randf_range(0.1, 1),
			zero = random.randi_range(0, 2),
			huge = [1, 2, 1e6, INF][random.randi() % 4],
		}[weights]
		for grid in grids:
			grid.set_point_solid(point, is_solid)
			grid.set_point_weight_scale(point, weight)


func _compare(grids: Array[Object], from: Vector2i, to: Vector2i, round: int) -> void:
	var theirs: AStarGrid2D = grids[0]
	var ours: GridwendAStarGrid2D = grids[1]
	for is_partial: bool in [false, true]:
		var wanted := theirs.get_id_path(from, to, is_partial)
		var got := ours.get_id_path(from, to, is_partial)
		var what := [round, from, to, is_partial]
		var points := PackedVector2Array(got.map(theirs.get_point_position))
		equal(ours.get_point_path(from, to, is_partial), points, what)
		# The engine's jumps miss some routes, and stop short of the nearest cell.
		if theirs.jumping_enabled and got and (wanted.is_empty() or wanted.back() != to):
			check(got[0] == from and _cost(theirs, got) >= 0, what)
		elif equal(got.is_empty(), wanted.is_empty(), what) and got:
			var gaps := [got, wanted].map(
				func(path: Array) -> float:
					return _length(theirs.default_estimate_heuristic, path[-1] - to)
			)
			check(got[0] == from and is_equal_approx(gaps[0], gaps[1]), what)
			var cost := _cost(theirs, got)
			check(cost >= 0 and cost <= _cost(theirs, wanted) * (1 + 1e-5), what)


static func _length(heuristic: int, step: Vector2i) -> float:
	var long := maxi(absi(step.x), absi(step.y))
	var short := mini(absi(step.x), absi(step.y))
	return [step.length(), long + short, long + short * (sqrt(2) - 1), long][heuristic]


## By the rules of the engine's manual. It is negative for a route that breaks them.
static func _cost(grid: AStarGrid2D, path: Array[Vector2i]) -> float:
	var cost := 0.0
	var at := path[0]
	for target: Vector2i in path.slice(1):
		var gap := (target - at).abs()
		var is_line := gap.x == 0 or gap.y == 0 or gap.x == gap.y
		if not is_line or (maxi(gap.x, gap.y) != 1 and not grid.jumping_enabled):
			return -1
		while at != target:
			var step := (target - at).sign()
			var beside := int(grid.is_point_solid(at + Vector2i(step.x, 0)))
			beside += int(grid.is_point_solid(at + Vector2i(0, step.y)))
			at += step
			if (
				grid.is_point_solid(at)
				or step.x * step.y and beside > [2, -1, 1, 0][grid.diagonal_mode]
			):
				return -1
			var weight := 1.0 if grid.jumping_enabled else grid.get_point_weight_scale(at)
			cost += _length(grid.default_compute_heuristic, step) * weight
	return cost
