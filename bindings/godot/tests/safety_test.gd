extends "suite.gd"
## Nothing that a script does may crash the engine.

var _search: GridwendTurnSearch
var _records := {}


func test_every_method_takes_any_arguments() -> void:
	var succeeded := {}
	var tried := {}
	for name in ClassDB.get_class_list():
		if not name.begins_with("Gridwend") or name == "GridwendAStarGrid2D":
			continue
		for method in ClassDB.class_get_method_list(name, true):
			var objects := _objects()
			var values := _values() + objects
			var own := objects.filter(func(each: Object) -> bool: return each.is_class(name))
			if method.name.begins_with("write_"):
				continue  # These would leave files about.
			var target: Object = own[0] if own else null
			if ClassDB.can_instantiate(name):
				target = ClassDB.instantiate(name)
			for attempt in 200 if method.args and not method.name.begins_with("_") else 1:
				var arguments := _arguments(method, values)
				if target:
					target.callv(method.name, arguments)
				elif method.flags & METHOD_FLAG_STATIC:
					ClassDB.callv("class_call_static", [name, method.name] + arguments)
				tried[[name, method.name]] = true
				if errors.take().is_empty():
					succeeded[[name, method.name]] = true
	check(succeeded.size() > 0.8 * tried.size(), [succeeded.size(), tried.size()])


func test_a_callback_may_read_but_not_change_what_the_call_uses() -> void:
	var world := GridwendWorld.create(4, 1)
	var field := world.field(Vector2i(0, 0))
	var codes := []
	var meddle := func(cell: Vector2i) -> bool:
		codes.append_array([world.remove_floor(0), field.compute(cell), field.cost(cell)])
		return true
	equal(field.next_free(Vector2i(2, 0), meddle), Vector2i(1, 0))
	equal(codes.slice(0, 3), [ERR_BUSY, ERR_BUSY, 1.0])
	check("is in use" in errors.take()[0])


func test_a_callback_may_drop_the_object_that_calls_it() -> void:
	_search = GridwendTurnSearch.create(GridwendWorld.create(9, 1))
	var drop := func(cell: Vector2i) -> bool:
		_search = null
		return cell.x == 8
	equal(_search.path_where(Vector2i(0, 0), drop).size(), 9)


func test_a_bad_callback_fails_its_call() -> void:
	var search := GridwendTurnSearch.create(GridwendWorld.create(99, 1))
	equal(search.range(Vector2i(0, 0), {is_known = func() -> bool: return true}), [])
	refused("cannot be called with")
	search.range(
		Vector2i(0, 0), {step = func(_a: Variant, _b: Variant, _c: int) -> String: return ""}
	)
	refused("the answer of a callback must be a whole number")
	var node := Node.new()
	search.explore(Vector2i(0, 0), {is_known = node.is_class.bind("Node").unbind(1)})
	node.free()
	search.read_tiles(99)
	refused("the callback")
	equal(search.range(Vector2i(0, 0)).size(), 2)


func test_a_record_may_hold_itself() -> void:
	var way := GridwendWay.new()
	way.from = way
	check("{...}" in str(way))
	GridwendWorld.create(2, 2).add_way(way)
	refused("from must be a Vector2i")
	way.from = null


func test_threads_search_together_and_never_during_an_edit() -> void:
	var world := GridwendWorld.create(96, 96)
	var field := world.field(Vector2i(0, 0))
	var costs := PackedFloat64Array()
	costs.resize(600)
	var read := func(i: int) -> void: costs[i] = world.field(Vector2i(0, 0)).cost(Vector2i(95, 0))
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(read, 600))
	equal([costs.count(95.0), errors.take()], [600, []])
	var clash := func(i: int) -> void:
		world.fill(Rect2i(i % 90, 1, 5, 90), i % 3)
		field.update()
		world.path(Vector2i(0, 0), Vector2i(95, 95))
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(clash, 3000))
	check(errors.take().all(func(message: String) -> bool: return "is in use" in message))
	field.update()
	equal(field.copy_costs(), world.field(Vector2i(0, 0)).copy_costs())


## One object of each class that a world can make.
func _objects() -> Array:
	var world := GridwendWorld.create(6, 5)
	world.add_floor(Rect2i(0, 0, 3, 3))
	var objects := [world, world.field(Vector2i(1, 1)), GridwendQuadtree.create()]
	objects += [GridwendKdTree.build([Vector2.ONE]), Gridwend.read_map("map.txt", "..")]
	objects.append(world.path(Vector2i(0, 0), Vector2i(2, 2)))
	for name in ClassDB.get_class_list():
		if name.begins_with("Gridwend") and ClassDB.class_has_method(name, "create"):
			if name not in ["GridwendWorld", "GridwendPath", "GridwendQuadtree"]:
				objects.append(ClassDB.class_call_static(name, "create", world))
	return objects


func _values() -> Array:
	var freed := Node.new()
	var values := [null, true, 0, 0, 1, 1, 2, -1, 1 << 32, (1 << 32) + 1, 1 << 62, -(1 << 63)]
	values += [2147483647, -2147483648, 0.0, 1.5, -1.0, INF, NAN, 1e300, "", "four", "{}", freed]
	values += [
		Vector2i(0, 0), Vector2i(1, 1), Vector2i(2, 1), Vector3i(1, 1, 1), Vector3i(0, 0, -1)
	]
	values += [Vector2i.MAX, Vector2i.MIN, Vector2(1, 1), Vector2(NAN, INF), Transform2D(), self]
	values += [Rect2i(0, 0, 2, 1), Rect2i(0, 0, -1, 5), Rect2i(Vector2i.MAX, Vector2i.MAX), {}, []]
	values += [[null], [[]], [1, 1], [Vector2i(1, 1)], {cell = Vector2i(1, 1)}, {1: 2}, Callable()]
	values += [PackedByteArray([1, 2]), PackedVector2Array([Vector2.ONE]), PackedStringArray(["a"])]
	values += [func(_cell: Variant) -> bool: return true, GridwendOverlay.new(), GridwendUnit.new()]
	freed.free()
	return values


func _arguments(method: Dictionary, values: Array) -> Array:
	var arguments := []
	var count: int = method.args.size() - random.randi() % (method.default_args.size() + 1)
	for parameter: Dictionary in method.args.slice(0, count):
		var value: Variant = values[random.randi() % values.size()]
		for retry in 200:
			if typeof(value) == parameter.type or parameter.type == TYPE_NIL:
				break
			value = values[random.randi() % values.size()]
		if parameter.type == TYPE_NIL and random.randi() % 2 == 0:
			value = _record_for(parameter.name, values, value)
		arguments.append(value)
	return arguments


## A record of a class that the parameter's name suggests, with one property set to anything.
func _record_for(parameter: String, values: Array, otherwise: Variant) -> Variant:
	if parameter not in _records:
		var word := parameter.to_pascal_case()
		_records[parameter] = Array(ClassDB.get_inheriters_from_class("Resource")).filter(
			func(name: String) -> bool: return name.begins_with("Gridwend") and word in name
		)
	if _records[parameter].is_empty():
		return otherwise
	var name: String = _records[parameter][random.randi() % _records[parameter].size()]
	var properties := ClassDB.class_get_property_list(name, true)
	var record: Resource = ClassDB.instantiate(name)
	var value: Variant = values[random.randi() % values.size()]
	record.set(properties[random.randi() % properties.size()].name, value)
	return record
