extends Node
## The base of the tests. A test fails if a check does, if it checks nothing, or if it causes an
## error that it does not expect.


class Errors:
	extends Logger
	var messages: Array[String] = []
	var warnings: Array[String] = []
	var _mutex := Mutex.new()

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		_mutex.lock()
		(warnings if type == ERROR_TYPE_WARNING else messages).append(code + rationale)
		_mutex.unlock()

	func take() -> Array[String]:
		var taken := messages
		messages = []
		return taken


static var errors := Errors.new()

var random := RandomNumberGenerator.new()

var _checks := 0
var _failures := 0


func _init() -> void:
	random.seed = 1
	errors.warnings.clear()


func check(is_true: Variant, what: Variant = "") -> bool:
	_checks += 1
	_failures += int(not is_true)
	if not is_true and _failures <= 5:
		print("  check failed: ", what, " at ", get_stack().slice(1, 3))
	return true if is_true else false


func equal(got: Variant, wanted: Variant, what: Variant = "") -> bool:
	if typeof(got) == typeof(wanted) and got == wanted:
		return check(true)
	return check(false, "%s is not %s %s" % [var_to_str(got), var_to_str(wanted), what])


## Checks that the last calls pushed one error, which has these words.
func refused(words: String) -> void:
	var pushed := errors.take()
	check(pushed.size() == 1 and words in pushed[0], "%s should say '%s'" % [pushed, words])


func finish() -> bool:
	var unexpected := errors.take()
	if unexpected:
		print("  unexpected errors: ", unexpected.slice(0, 5))
	return _checks > 0 and _failures == 0 and unexpected.is_empty()


## A world from rows of `#` for walls, `.` for floor and digits for costs.
static func world_of(rows: Array[String], options: Variant = null) -> GridwendWorld:
	var terrain := PackedByteArray()
	for letter in "".join(rows):
		terrain.append(0 if letter == "#" else 1 if letter == "." else int(letter))
	return GridwendWorld.create(rows[0].length(), rows.size(), terrain, options)
