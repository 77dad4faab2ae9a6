extends "suite.gd"
## The generated classes: each kind of value, each way.

const FOUR := {grid = {neighbourhood = "four"}}


func test_routes() -> void:
	var world := world_of(["..#.", ".3#.", "...."], FOUR)
	var path := world.path(Vector2i(1, 0), Vector2i(3, 2), {waypoints = Gridwend.WAYPOINTS_BENDS})
	var cells: Array[Vector2i] = path.cells
	equal(
		[path.status, path.cost, cells.size()], [Gridwend.PATH_STATUS_FOUND, 6.0, path.cell_count]
	)
	equal(world.path(Vector2i(0, 0), [Vector2i(3, 0), Vector2i(0, 2)]).cost, 2.0)
	equal(world.path(Vector2i(0, 0), {to = Vector2i(2, 0), kind = "next_to"}).cost, 1.0)
	path = world.path(Vector2i(0, 0), Vector2i(3, 0), {max_cost = 6.5})
	equal([path.reason, path.cost], [Gridwend.PATH_REASON_OVER_LIMIT, INF])

	var finder := GridwendFinder.create(world)
	var paths := finder.find_each([{from = Vector2i(0, 0), to = Vector2i(3, 0)}])
	equal(finder.first_broken_step(paths[0]), -1)
	equal(world.set_terrain(Vector2i(3, 1), 0), OK)
	equal(finder.first_broken_step(paths[0]), 6)


func test_a_budget_pauses_a_search() -> void:
	var world := GridwendWorld.create(200, 200)
	world.fill(Rect2i(100, 0, 1, 199), 0)
	var finder := GridwendFinder.create(world)
	var path := finder.find(Vector2i(0, 0), Vector2i(199, 0), {budget = 300})
	equal(path.status, Gridwend.PATH_STATUS_BUDGET_SPENT)
	equal(finder.resume().cost, world.path(Vector2i(0, 0), Vector2i(199, 0)).cost)


func test_layers_heights_rooms_and_goals() -> void:
	var world := GridwendWorld.create(5, 1)
	var fire := GridwendCostLayer.create(world)
	fire.assign([0, 3, 0, 0, 0])
	var food := GridwendGoalSet.create(world)
	food.add_each([Vector2i(0, 0), Vector2i(4, 0)])
	var finder := GridwendFinder.create(world)
	var wary := {overlay = {layers = [{layer = fire.id, weight = 2}]}}
	var path := finder.find_nearest(Vector2i(2, 0), food, wary)
	equal([path.goal, path.cost], [Vector2i(4, 0), 2.0])
	fire.fill(Rect2i(3, 0, 1, 1), Gridwend.FORBIDDEN)
	path = finder.find_nearest(Vector2i(2, 0), food, wary)
	equal([path.goal, path.cost], [Vector2i(0, 0), 8.0])

	var rooms := GridwendRegionMap.create(world, world.add_mover({climbing = {max_up = 1}}))
	world.set_height(Vector2i(4, 0), 2)
	equal(rooms.names().size(), 2)
	equal(rooms.region(rooms.name_at(Vector2i(1, 0))).bounds, Rect2i(0, 0, 4, 1))


func test_fields_count_in_steps_of_their_mover() -> void:
	var world := world_of(["..#.", ".2#."])
	var mover := world.add_mover({lengths = Vector2i(2, 3), costs = {2: 5}})
	var field := world.field(Vector2i(1, 1), null, mover)
	equal(field.cost(Vector2i(0, 0)), 6.0)
	equal(field.cost_each([Vector2i(1, 0), Vector2i(3, 0)]), PackedFloat64Array([5, INF]))
	equal(field.next_each([Vector2i(1, 0), Vector2i(3, 0)]), [Vector2i(1, 1), null])
	equal(field.copy_arrows()[1], Vector2.DOWN)
	field.compute({Vector2i(0, 0): 0.5, Vector2i(3, 0): -2})
	equal(field.copy_costs(), PackedFloat64Array([0.5, 1.5, INF, -2, 1.5, 2, INF, -1]))
	equal(field.cells_between(-1, 0.5), [Vector2i(0, 0), Vector2i(3, 1)])
	var is_free := func(cell: Vector2i) -> bool: return cell != Vector2i(0, 0)
	check(field.next_free(Vector2i(1, 1), is_free) in [Vector2i(0, 1), Vector2i(1, 0)])
	var flight := GridwendField.create(world, mover)
	flight.flee_from(world.field(Vector2i(0, 0), null, mover))
	check(is_equal_approx(flight.cost(Vector2i(1, 1)), -1.2 * 1.5), flight.cost(Vector2i(1, 1)))


func test_hunts_count_in_steps_of_each_hunter() -> void:
	var world := GridwendWorld.create(5, 1)
	var hunts := GridwendHunts.create(world)
	var prey := hunts.add(Vector2i(0, 0))
	var wolf := hunts.add(Vector2i(4, 0), world.add_mover({neighbourhood = "four"}))
	hunts.hunt(wolf, prey)
	hunts.update()
	equal([hunts.next(wolf), hunts.cost(wolf)], [Vector2i(3, 0), 4.0])
	equal(hunts.copy_costs(wolf).costs, PackedFloat64Array([0, 1, 2, 3, 4]))


func test_cells_have_floors_in_a_world_that_has() -> void:
	var world := GridwendWorld.create(2, 1)
	equal(world.add_floor(Rect2i(0, 0, 2, 1), [1, 4]), 1)
	var way := world.add_way({from = Vector2i(1, 0), to = Vector3i(0, 0, 1), kind = "ladder"})
	var cells: Array[Vector3i] = world.path(Vector2i(0, 0), Vector3i(1, 0, 1)).cells
	equal(cells, [Vector3i(0, 0, 0), Vector3i(1, 0, 0), Vector3i(0, 0, 1), Vector3i(1, 0, 1)])
	equal([world.way(way).kind, world.way(way).from], [Gridwend.WAY_KIND_LADDER, Vector3i(1, 0, 0)])
	equal(world.ways, PackedInt64Array([way]))
	equal(world.copy_terrain(world.bounds(1), 1), PackedInt32Array([1, 4]))
	check(
		not world.is_reachable(
			Vector2i(0, 0), Vector3i(1, 0, 1), world.add_mover({shuns = ["ladder"]})
		)
	)
	equal(world.path(Vector2i(0, 0), Vector3i(1, 0, 1), {overlay = {only_floor = 0}}).cost, INF)


func test_options_are_resources() -> void:
	var mover := GridwendMover.new()
	equal([mover.body, mover.corners, GridwendBody.new().height], [null, null, 1800])
	equal([GridwendPathOptions.new().max_cost, GridwendPathOptions.new().budget], [INF, null])
	mover.footprint = Gridwend.square_footprint(2)
	mover.body = GridwendBody.new()
	mover.body.width = 900
	equal(ResourceSaver.save(mover, "user://mover.tres"), OK)
	var world := world_of(["...", ".#.", "..."])
	var giant := world.add_mover(ResourceLoader.load("user://mover.tres", "", 0))
	equal([world.body(giant).width, world.region_count(giant)], [900, 0])
	check("width: 900" in str(mover))
	var layout: Dictionary = ClassDB.class_get_property_list("GridwendGrid", true)[0]
	check(layout.hint_string.begins_with("Square,Hex Odd R,"), layout)


func test_geometry_and_sight() -> void:
	var hexes := {layout = Gridwend.LAYOUT_HEX_ODD_R}
	equal(Gridwend.grid_distance(Vector2i(0, 0), Vector2i(3, 2), hexes), 4)
	equal(Gridwend.grid_shape(Gridwend.SHAPE_RING, Vector2i(0, 0), 30, hexes).size(), 180)
	var tile := {width = 32, height = 16}
	equal(
		Gridwend.grid_centres([Vector2i(2, 1)], null, tile), PackedVector2Array([Vector2(64, 16)])
	)
	equal(Gridwend.grid_side(Vector2i(0, 0), Vector2i.RIGHT, null, tile)[1], Vector2(16, 8))
	var sight := world_of(["..#."]).sight(Vector2i(0, 0), {radius = 9})
	equal(sight.copy_mask(), PackedByteArray([1, 1, 1, 0]))


func test_turns_and_their_callbacks() -> void:
	var search := GridwendTurnSearch.create(world_of(["......"], FOUR))
	var unit := {cell = Vector2i(0, 0), move_rate = 2}
	equal(search.range(unit).size(), 3)
	equal(search.path(unit, Vector2i(5, 0)).back().arrival_turn, 3)
	equal(search.last_path().outcome.status, Gridwend.TURN_STATUS_FOUND)
	var dear := func(_cell: Vector2i, rules: GridwendTileRules) -> void: rules.price = 2
	equal(search.position(unit, Vector2i(5, 0), {tile = dear}).arrival_turn, 5)
	var barred := func(cell: Vector2i, _rules: Variant) -> Variant: return {price = 2 - cell.x}
	equal(search.position(unit, Vector2i(5, 0), {tile = barred}), null)
	# The search asks the callback after the call that gave it has returned.
	search.explore(
		unit, {step = func(_from: Vector2i, to: Vector2i, _price: int) -> int: return 3 - to.x}
	)
	equal(
		search.read_tiles(10).map(func(tile: GridwendTurnStep) -> int: return tile.cell.x),
		[0, 1, 2, 3]
	)
	equal(search.walk(unit, search.path(unit, Vector2i(5, 0))).steps.back().cell, Vector2i(2, 0))


func test_trees_and_scouts() -> void:
	var tree := GridwendKdTree.build(
		PackedVector2Array([Vector2(0, 0), Vector2(3, 0), Vector2(9, 0)])
	)
	equal(tree.nearest(Vector2(4, 0), 1)[0].id, 1)
	equal(
		tree.within(Vector2(1, 0), 3, {accept = func(id: int) -> bool: return id > 0}),
		PackedInt64Array([1])
	)
	equal(tree.within_each([Vector2(0, 0), Vector2(9, 0)], 1).starts, PackedInt64Array([0, 1]))
	var moving := GridwendQuadtree.create()
	var id := moving.add(Vector2(1, 1))
	moving.move(id, Vector2(2, 0))
	equal([moving.get_value(id).at, moving.size()], [Vector2(2, 0), 1])
	var scout := GridwendScout.create(GridwendWorld.create(10, 1))
	var cell_of := func(_floor: int, _id: int) -> Vector2i: return Vector2i(2, 0)
	equal(scout.nearest_objects(Vector2i(5, 0), [moving], cell_of)[0].cost, 3.0)
	var is_far := func(cell: Vector2i) -> bool: return cell.x > 6
	equal(scout.nearest_cells(Vector2i(5, 0), is_far, 2)[1].cell, Vector2i(8, 0))


func test_a_crowd_keeps_its_field_and_world_alive() -> void:
	var world := GridwendWorld.create(4, 1)
	var crowd := GridwendCrowd.create(world)
	var agent := crowd.add(Vector2i(0, 0))
	crowd.follow(agent, world.field(Vector2i(3, 0)))
	var watched: WeakRef = weakref(world)
	world = null
	equal(crowd.step()[0].to, Vector2i(1, 0))
	equal(crowd.advance(), [Vector2i(2, 0)])
	equal(crowd.agent(agent).cell, Vector2i(2, 0))
	crowd = null
	equal(watched.get_ref(), null)


func test_the_chase_emits_its_events() -> void:
	var world := GridwendWorld.create(4, 1)
	world.add_floor(Rect2i(0, 0, 4, 1))
	var stairs := world.add_way({from = Vector2i(3, 0), to = Vector3i(3, 0, 1)})
	var chase := GridwendPursuit.create(world)
	var wolf := chase.add({cell = Vector2i(0, 0), mover = world.add_mover({body = {}})})
	chase.move_party(Vector2i(3, 0))
	chase.move_party(Vector3i(0, 0, 1), stairs)
	var heard := []
	chase.entered.connect(func(event: GridwendChaseEvent) -> void: heard.append(event.way))
	var remove := func(event: GridwendChaseEvent) -> void: chase.remove(event.hunter)
	chase.emerged.connect(remove, CONNECT_ONE_SHOT)
	equal(chase.step(20000).size(), 2)
	equal([heard, chase.contains(wolf)], [[stairs], false])
	equal(GridwendPursuit.from_save(world, chase.save()).time, 20000)


func test_maps_come_from_the_project_or_from_memory() -> void:
	# These files are in a pack and nowhere else, as in an exported game.
	var packer := PCKPacker.new()
	packer.pck_start("user://maps.pck")
	for file: String in ["yard.tmx", "yard.tsx"]:
		packer.add_file("res://packed/maps/" + file, "res://tests/maps/" + file)
	packer.flush()
	check(ProjectSettings.load_resource_pack("user://maps.pck"))
	var map := Gridwend.read_map("res://packed/maps/yard.tmx")
	equal(map.format, "tiled")
	equal(map.world().copy_terrain(Rect2i(0, 0, 3, 1)), PackedInt32Array([1, 0, 1]))
	equal(Gridwend.load_map("res://tests/maps/yard.tmx").region_count(), 2)
	map = Gridwend.read_map(
		"cave.txt", "@.#.", {legend = [{text = "@", terrain = 1, place = "start"}]}
	)
	equal(Gridwend.check_level(map, map.find("start"))[0].cells, [Vector2i(3, 0)])
	check(Gridwend.read_map("res://nowhere.tmx") == null)
	refused("there is no file res://nowhere.tmx")


func test_a_packed_map_has_the_rules_and_the_project_that_lie_above_it() -> void:
	var wall := {name = "solid", type = "bool", value = true}
	var crate := {name = "crate", type = "class", members = [wall]}
	var yard := FileAccess.get_file_as_string("res://tests/maps/yard.tmx")
	var files := {
		"game/maps/yard.tmx": yard.replace("1,2,1", "1,2,3"),
		"game/maps/yard.tsx":
		'<tileset name="yard" tilewidth="16" tileheight="16"><tile id="1" type="crate"/></tileset>',
		"game/other.tiled-project": JSON.stringify({folders = ["art"], propertyTypes = []}),
		"game.tiled-project": JSON.stringify({folders = ["game"], propertyTypes = [crate]}),
		"game/gridwend-rules.json": JSON.stringify({rules = {"tile:3": 7}}),
	}
	var packer := PCKPacker.new()
	packer.pck_start("user://ruled.pck")
	for path: String in files:
		var source := FileAccess.open("user://" + path.get_file(), FileAccess.WRITE)
		source.store_string(files[path])
		source.close()
		packer.add_file("res://ruled/" + path, source.get_path())
	packer.flush()
	check(ProjectSettings.load_resource_pack("user://ruled.pck"))
	var terrain := func(options: Dictionary) -> PackedInt32Array:
		var world := Gridwend.load_map("res://ruled/game/maps/yard.tmx", options)
		return world.copy_terrain(Rect2i(0, 0, 3, 1))
	equal(terrain.call({}), PackedInt32Array([1, 0, 7]))
	equal(terrain.call({root = "res://ruled/game"}), PackedInt32Array([1, 1, 7]))
	equal(terrain.call({discover = false, guess = false}), PackedInt32Array([1, 1, 1]))


func test_records_may_hold_lists() -> void:
	var table := Gridwend.parse_points("name,x,y\ninn,1.5,2\nmill,3,4")
	equal(table.points, PackedVector2Array([Vector2(1.5, 2), Vector2(3, 4)]))
	equal(table.names, ["inn", "mill"])
	var world := GridwendWorld.create(3, 3)
	var mover := world.mover(world.add_mover({costs = {2: 7}, shuns = ["pit"], body = {width = 5}}))
	equal([mover.costs[0].cost, mover.shuns, mover.body.width], [7, [Gridwend.WAY_KIND_PIT], 5])
	equal(world.mover(world.add_mover(mover)).footprint, [Vector2i.ZERO])


func test_errors_name_the_call_and_the_cause() -> void:
	var world := GridwendWorld.create(3, 2)
	equal(world.set_terrain(Vector2i(5, 0), 1), ERR_PARAMETER_RANGE_ERROR)
	refused("GridwendWorld.set_terrain: ")
	check("(5,0)" in Gridwend.last_error())
	equal(world.set_terrain(Vector2(1, 0), 1), ERR_INVALID_PARAMETER)
	refused("cell must be a Vector2i")
	world.paste(Rect2i(0, 0, 3, 2), [1, 1])
	refused("terrain has 2 items, and must have 6")
	check(world.path(Vector2i(0, 0), Vector2i(1, 0), {closet = true}) == null)
	refused("closest")
	world.add_way({from = Vector2i(0, 0)})
	refused("way needs a value for to")
	world.add_mover({corners = "some"})
	refused("corners must be one of never,one,always")
	equal(world.remove_way(12345), ERR_DOES_NOT_EXIST)
	refused("way")
	var ids: Array[GridwendAgentMove] = GridwendCrowd.create(world).step(7 << 32)
	equal(ids, [])
	refused("agent")
