extends "suite.gd"

const Tiles := preload("tiles.gd")


## A layer with a script of its own, which cannot report its edits.
class Scripted:
	extends TileMapLayer


## The oracle is a Dijkstra search over the engine's own `get_surrounding_cells`.
func test_every_shape_and_layout() -> void:
	for kind in 4 * 6 * 2:
		var tiles := Tiles.make(kind % 4 as TileSet.TileShape, kind / 4 % 6, kind / 24)
		var layer := _layer(tiles, Scripted.new() if kind % 3 == 0 else TileMapLayer.new())
		layer.transform = Transform2D(0.3, Vector2(2, 1.5), 0, Vector2(50, -20))
		var map := _map([layer])
		map.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
		var area := Rect2i(-5, -4, 11, 10)
		Tiles.fill(layer, area, Tiles.Tile.GROUND)
		for round in 3:
			for edit in 12:
				var cell := area.position + Vector2i(random.randi() % 11, random.randi() % 10)
				Tiles.put(layer, cell, Tiles.Tile.values()[random.randi() % 5])
			Tiles.put(layer, Vector2i.ZERO, Tiles.Tile.GROUND)
			_compare(map, layer, area, kind)


func test_sprites_reach_the_goal_and_touch_no_wall() -> void:
	for kind in 4 * 6 * 2:
		var layer := _layer(Tiles.make(kind % 4 as TileSet.TileShape, kind / 4 % 6, kind / 24))
		layer.transform = Transform2D(0.3, Vector2(2, 1.5), 0, Vector2(50, -20))
		Tiles.fill(layer, Rect2i(-4, -4, 9, 9), Tiles.Tile.GROUND)
		Tiles.fill(layer, Rect2i(-1, -2, 3, 1), Tiles.Tile.ROCK)
		var map := _map([layer])
		var field := map.field_to([Vector2i.ZERO])
		var points := PackedVector2Array()
		for cell in layer.get_used_cells():
			if map.get_id_path(cell, Vector2i.ZERO) and not map.is_wall(cell):
				points.append(map.position_of(cell) + Vector2(3, -2))
		check(points.size() > 20, kind)
		for frame in 100:
			var moved := map.move_along(field, points, 17)
			for index in range(0, points.size(), 7):
				check(moved[index].distance_to(points[index]) < 17.01, kind)
				check(not map.is_wall(map.cell_at(moved[index])), kind)
			points = moved
		for point in points:
			check(point.distance_to(map.position_of(Vector2i.ZERO)) < 0.01, kind)


func test_one_long_move_turns_corners_and_places_instances() -> void:
	var layer := _layer()
	Tiles.fill(layer, Rect2i(0, 0, 4, 1), Tiles.Tile.GROUND)
	Tiles.fill(layer, Rect2i(3, 0, 1, 4), Tiles.Tile.GROUND)
	var map := _map([layer])
	var mesh := MultiMesh.new()
	mesh.instance_count = 2
	var points := PackedVector2Array([map.position_of(Vector2i.ZERO), Vector2.INF])
	var moved := map.move_along(map.field_to([Vector2i(3, 3)]), points, 3 * 32 + 24, mesh)
	equal(moved, PackedVector2Array([map.position_of(Vector2i(3, 1)), Vector2.INF]))
	equal(Vector2(mesh.buffer[3], mesh.buffer[7]), moved[0])
	mesh.instance_count = 3
	equal(map.move_along(map.field_to([Vector2i(3, 3)]), points, 1, mesh), points)
	refused("an instance for each position")


func test_layers_combine() -> void:
	var ground := _layer()
	var above := _layer(ground.tile_set)
	Tiles.fill(ground, Rect2i(0, 0, 4, 1), Tiles.Tile.MUD)
	for x in 3:
		Tiles.put(above, Vector2i(x, 0), [Tiles.Tile.ROAD, Tiles.Tile.ROCK, Tiles.Tile.GROUND][x])
	var map := _map([ground, above])
	var costs := func() -> Array:
		return range(5).map(func(x: int) -> float: return map.get_cost(Vector2i(x, 0)))
	equal(costs.call(), [1.0, INF, 3.0, 3.0, INF])
	map.collision_mask = 2
	equal(costs.call(), [1.0, 3.0, 3.0, 3.0, INF])
	Tiles.data(ground.tile_set, Tiles.Tile.MUD).set_custom_data("cost", 1.5)
	equal(costs.call(), [1.0, 1.5, 1.5, 1.5, INF])
	equal(map.cost_scale, 2)
	above.enabled = false
	equal(costs.call(), [1.5, 1.5, 1.5, 1.5, INF])
	above.enabled = true
	ground.free()
	equal(costs.call(), [1.0, 1.0, 1.0, INF, INF])


func test_empty_cells_may_be_ground() -> void:
	var walls := _layer()
	Tiles.fill(walls, Rect2i(2, 0, 1, 3), Tiles.Tile.FENCE)
	var map := _map([walls])
	map.empty_is_wall = false
	map.region = Rect2i(0, 0, 5, 4)
	equal(map.get_id_path(Vector2i(0, 3), Vector2i(4, 3)).size(), 5)
	Tiles.put(walls, Vector2i(2, 3), Tiles.Tile.FENCE)
	equal(map.get_id_path(Vector2i(0, 3), Vector2i(4, 3)), [])
	equal(map.get_id_path(Vector2i(0, 3), Vector2i(40, 3), true).back(), Vector2i(1, 3))


func test_a_kept_field_follows_edits_and_growth() -> void:
	for layer: TileMapLayer in [_layer(), _layer(Tiles.make(), Scripted.new())]:
		Tiles.fill(layer, Rect2i(0, 0, 5, 1), Tiles.Tile.GROUND)
		var map := _map([layer])
		var field := map.field_to([Vector2i.ZERO])
		var crowd := GridwendCrowd.create(map.world)
		var agent := crowd.add(Vector2i(3, 0))
		crowd.follow(agent, field)
		var signals := []
		map.changed.connect(signals.append.bind("changed"))
		map.rebuilt.connect(signals.append.bind("rebuilt"))
		layer.erase_cell(Vector2i(2, 0))
		for frame in 3:
			await get_tree().process_frame
		equal(signals, ["changed"])
		field.update()
		equal(field.cost(Vector2i(4, 0)), INF)
		Tiles.fill(layer, Rect2i(0, -1, 5, 1), Tiles.Tile.GROUND)
		equal(map.next_cell(field, Vector2i(3, 0)), Vector2i(3, -1))
		equal(signals, ["changed", "rebuilt", "changed"])
		crowd.place(agent, Vector2i(3, 0))
		equal(crowd.advance(), [Vector2i(3, -1)])
		layer.clear()
		equal(map.world.region_count(), 0)


func test_an_edit_in_a_physics_signal_is_seen_at_once() -> void:
	var layer := _layer()
	Tiles.fill(layer, Rect2i(0, 0, 3, 1), Tiles.Tile.GROUND)
	var map := _map([layer])
	equal(map.get_id_path(Vector2i.ZERO, Vector2i(2, 0)).size(), 3)
	var areas: Array[Area2D] = [Area2D.new(), Area2D.new()]
	for area in areas:
		area.add_child(CollisionShape2D.new())
		area.get_child(0).shape = CircleShape2D.new()
		add_child(area)
	await areas[0].area_entered
	Tiles.put(layer, Vector2i(1, 0), Tiles.Tile.ROCK)
	equal(map.get_id_path(Vector2i.ZERO, Vector2i(2, 0)), [])
	await get_tree().process_frame


func test_may_refresh_only_once_a_frame() -> void:
	var layer := _layer()
	Tiles.fill(layer, Rect2i(0, 0, 3, 1), Tiles.Tile.GROUND)
	var map := _map([layer])
	map.refresh_each_call = false
	equal(map.world.region_count(), 1)
	layer.erase_cell(Vector2i(1, 0))
	equal(map.world.region_count(), 1)
	for frame in 2:
		await get_tree().process_frame
	equal(map.world.region_count(), 2)


func test_says_what_is_wrong() -> void:
	var map := _map([])
	equal(map.get_id_path(Vector2i.ZERO, Vector2i.ONE), [])
	refused("Set 'layers'")
	check(map.world == null and map._get_configuration_warnings())
	map.layers = [_layer(), _layer(Tiles.make(TileSet.TILE_SHAPE_HEXAGON))]
	map.field_to([])
	refused("differ in shape")
	map.layers.pop_back()
	map.cost_data = "wall"
	map.is_wall(Vector2i.ZERO)
	refused("must be an int or a float")


func test_follows_its_parent_by_default() -> void:
	var layer := _layer()
	Tiles.fill(layer, Rect2i(0, 0, 3, 3), Tiles.Tile.GROUND)
	var map := GridwendTileMap.new()
	layer.add_child(map)
	var wanted := PackedVector2Array([Vector2(16, 12), Vector2(48, 36), Vector2(80, 60)])
	equal(map.get_point_path(Vector2(1, 1), Vector2(90, 70)), wanted)


func _layer(tiles := Tiles.make(), layer: TileMapLayer = null) -> TileMapLayer:
	layer = layer if layer else TileMapLayer.new()
	layer.tile_set = tiles
	add_child(layer)
	return layer


func _map(layers: Array[TileMapLayer]) -> GridwendTileMap:
	var map := GridwendTileMap.new()
	map.layers = layers
	add_child(map)
	return map


static func _entry(layer: TileMapLayer, cell: Vector2i) -> float:
	return [1.0, INF, INF, 3.0, 1.0, INF][layer.get_cell_atlas_coords(cell).x]


func _compare(map: GridwendTileMap, layer: TileMapLayer, area: Rect2i, kind: int) -> void:
	var costs := {Vector2i.ZERO: 0.0}
	var queue: Array[Vector2i] = [Vector2i.ZERO]
	while queue:
		var at: Vector2i = queue.pop_front()
		for next in layer.get_surrounding_cells(at):
			if costs[at] + _entry(layer, next) < costs.get(next, INF):
				costs[next] = costs[at] + _entry(layer, next)
				queue.append(next)
	for index in area.get_area():
		var goal := area.position + Vector2i(index % area.size.x, index / area.size.x)
		var path := map.get_id_path(Vector2i.ZERO, goal)
		var cost := 0.0 if path else INF
		for step in range(1, path.size()):
			check(path[step] in layer.get_surrounding_cells(path[step - 1]), kind)
			cost += _entry(layer, path[step])
		equal(cost, costs.get(goal, INF), [kind, goal])
		equal(map.cell_at(map.position_of(goal)), goal)
