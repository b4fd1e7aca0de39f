# METADATA
# description: Tells when work that runs on a schedule or at an interval has plainly stopped.
package lib.schedule

# The files of one dump may be taken up to an hour apart, and controllers run late.
_margin := 3600

_day := 86400

# The seconds for which one run may hold up its schedule, where nothing tells how long a run takes.
long_run := 6 * 3600

# Degraded once the second run after `last` is an hour overdue, or the first a day and an hour. Otherwise undefined,
# as it is for a schedule or a time that cannot be read. The zone is "" where it is the controller's own.
missed(cron_text, zone, last) := _stopped("ScheduleMissed", message, due) if {
	written := _without_seconds(cron_text)
	due := _overdue(written, zone, snapshot.time(last), 0)
	every offset in _offsets(written, zone) {
		_overdue(written, zone, snapshot.time(last), offset)
	}
	message := $`nothing has run since {last}, although the schedule is "{cron_text}"`
}

# The same for an interval, which is a number of seconds or a duration such as "10m". An interval of 0 means never.
lapsed(interval, last) := _stopped("IntervalMissed", message, due) if {
	length := seconds(interval)
	length > 0
	snapshot.age(last) > (length + min([length, _day])) + _margin
	due := snapshot.time(last) + length
	message := $"nothing has run since {last}, although the interval is {span(length)}"
}

# The seconds in a number or a Go duration. Undefined for anything else.
seconds(duration) := duration if {
	is_number(duration)
} else := round(time.parse_duration_ns(duration) / 1000000000) if {
	is_string(duration)
	regex.match(`^(\d{1,6}(\.\d+)?(ms|s|m|h))+$`, duration)
}

# A number of seconds in its largest whole unit, rounded down: "90s", "45m", "36h", "12d".
span(length) := $"{floor(length / _day)}d" if {
	length >= 2 * _day
} else := $"{floor(length / 3600)}h" if {
	length >= 7200
} else := $"{floor(length / 60)}m" if {
	length >= 120
} else := $"{floor(length)}s"

# Unix seconds as a timestamp.
timestamp(unix) := time.format([round(unix) * 1000000000, "UTC", "2006-01-02T15:04:05Z"])

_stopped(reason, message, due) := {"status": "Degraded", "reason": reason, "message": message, "since": timestamp(due)}

# When the first run after `last` was due, if that is long enough ago, with the clock set forward by the offset.
_overdue(written, zone, last, offset) := first - offset if {
	last > 0
	first := cron.next(written, zone, last + offset)
	input.now + offset > min([cron.next(written, zone, first), first + _day]) + _margin
}

# No dump records a controller's time zone, so a run must be overdue in all of them.
_offsets(written, zone) := numbers.range_step(-12 * 3600, 14 * 3600, 3600) if {
	zone == ""
	not contains(written, "TZ=")
} else := []

_without_seconds(written) := regex.replace(trim_space(written), `^[\d*/,-]+\s+((\S+\s+){4}\S+)$`, "$1")
