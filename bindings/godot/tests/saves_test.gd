extends "suite.gd"


func test_a_world_and_its_field_load_and_copy() -> void:
	var world := world_of(["..3.", ".##.", "...."])
	var mover := world.add_mover({lengths = Vector2i(2, 3)})
	var field := world.field(Vector2i(3, 0), null, mover)
	var file := FileAccess.open("user://game.save", FileAccess.WRITE_READ)
	file.store_var([world.to_bytes(), field.to_bytes()])
	file.seek(0)
	var saves: Array = file.get_var()
	var loaded := GridwendWorld.from_bytes(saves[0])
	var copy := world.clone()
	for other: GridwendField in [GridwendField.from_bytes(loaded, saves[1]), field.clone(copy)]:
		equal(other.copy_costs(), field.copy_costs())
		other.compute(Vector2i(0, 0), {max_cost = 2})
		equal(other.cells_between(2, INF), [Vector2i(0, 2), Vector2i(2, 0)])
	world.set_terrain(Vector2i(2, 0), 0)
	equal(copy.copy_from(world), OK)
	equal(copy.to_bytes(), world.to_bytes())


func test_a_crowd_rolls_back() -> void:
	var world := GridwendWorld.create(9, 1)
	var crowd := GridwendCrowd.create(world)
	var agent := crowd.add(Vector2i(0, 0))
	crowd.hunt(agent, crowd.add(Vector2i(8, 0)))
	var earlier := crowd.clone(world.clone())
	var loaded := GridwendCrowd.from_bytes(world, crowd.to_bytes())
	var moves := [crowd.advance(), crowd.advance()]
	equal(crowd.copy_from(earlier), OK)
	for other: GridwendCrowd in [crowd, loaded]:
		equal(other.order(agent).kind, Gridwend.ORDER_KIND_HUNT)
		equal([other.advance(), other.advance()], moves)


## This covers each class that has the calls, so it needs no edit when another gains them.
func test_every_save_loads_and_every_damaged_one_is_refused() -> void:
	var world := GridwendWorld.create(4, 4)
	for name in ClassDB.get_class_list():
		if not (name.begins_with("Gridwend") and ClassDB.class_has_method(name, "from_bytes")):
			continue
		var made := _example_of(name, world)
		var save: PackedByteArray = made.to_bytes()
		var is_alone := name in ["GridwendWorld", "GridwendQuadtree", "GridwendKdTree"]
		var call := [name, "from_bytes"] + ([] if is_alone else [world.clone()])
		var loaded: Object = ClassDB.callv("class_call_static", call + [save])
		equal(loaded.get_class(), name)
		equal(loaded.to_bytes(), save, name)
		check(ClassDB.callv("class_call_static", call + [save.slice(0, -1)]) == null, name)
		refused(name + ".from_bytes")


static func _example_of(name: String, world: GridwendWorld) -> Object:
	match name:
		"GridwendWorld":
			return world
		"GridwendKdTree":
			return GridwendKdTree.build([Vector2.ONE])
		"GridwendQuadtree":
			return GridwendQuadtree.create()
	return ClassDB.class_call_static(name, "create", world)


func test_an_endless_world_keeps_its_chunks() -> void:
	var made := GridwendWorld.endless()
	made.load_chunk(Rect2i(-2, 7, 2, 1), [1, 5])
	made.fill_chunk(Rect2i(0, 7, 9, 1), 1)
	made.unload_chunk(Rect2i(4, 7, 1, 1))
	var world := GridwendWorld.from_bytes(made.to_bytes())
	equal(world.path(Vector2i(-2, 7), Vector2i(1, 7)).cost, 7.0)
	equal(world.path(Vector2i(-2, 7), Vector2i(8, 7)).cells.size(), 0)
