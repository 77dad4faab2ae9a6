extends SceneTree
## Runs each method named test_* of each *_test.gd here. An argument after -- picks some by name.

const Suite := preload("suite.gd")


func _initialize() -> void:
	await process_frame
	var wanted := "".join(OS.get_cmdline_user_args())
	var passed := 0
	var failed := 0
	OS.add_logger(Suite.errors)
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		failed += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			var title: String = file.trim_suffix("_test.gd") + "." + method.name
			if not method.name.begins_with("test_") or (wanted and wanted not in title):
				continue
			var suite: Suite = script.new()
			root.add_child(suite)
			await suite.call(method.name)
			var is_good := suite.finish()
			print("ok      " if is_good else "FAILED  ", title)
			passed += int(is_good)
			failed += int(not is_good)
			suite.free()
	OS.remove_logger(Suite.errors)
	print("%d passed, %d failed" % [passed, failed])
	quit(int(failed > 0 or passed == 0))
