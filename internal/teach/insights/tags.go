package insights

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"precept/internal/format/pgn"
)

// Speed is a kind of time control.
type Speed string

// The speeds.
const (
	Bullet    Speed = "bullet"
	Blitz     Speed = "blitz"
	Rapid     Speed = "rapid"
	Classical Speed = "classical"
	Daily     Speed = "daily"
	Untimed   Speed = "untimed" // or the game does not say
)

// Speeds lists them, fastest first.
var Speeds = []Speed{Bullet, Blitz, Rapid, Classical, Daily, Untimed}

// firstStage matches the start of a TimeControl tag: any number of moves, the seconds, and any increment.
var firstStage = regexp.MustCompile(`^(?:(\d+)/)?\*?([\d.]+)(?:\+([\d.]+))?`)

// speedOf goes by the time for forty moves, with the bounds that Lichess uses.
func speedOf(tags pgn.Tags) Speed {
	control := strings.ToLower(strings.TrimSpace(tags.Get("TimeControl")))
	stage := firstStage.FindStringSubmatch(control)
	// Lichess writes no time control for such a game, and names it in the event.
	if strings.Contains(control, "day") || stage == nil && strings.Contains(strings.ToLower(tags.Get("Event")), "correspondence") {
		return Daily
	} else if stage == nil {
		return Untimed
	}
	number := func(text string) float64 {
		value, _ := strconv.ParseFloat(text, 64) // a part that is missing is 0
		return value
	}
	switch seconds := 40 * (number(stage[2])/cmp.Or(number(stage[1]), 40) + number(stage[3])); {
	case seconds < 3*60:
		return Bullet
	case seconds < 8*60:
		return Blitz
	case seconds < 25*60:
		return Rapid
	case seconds < 24*60*60:
		return Classical
	}
	return Daily
}

// timeWord matches the word for time, which Chess.com writes in the language of whoever exports the games.
var timeWord = regexp.MustCompile(`(?:^|\PL)(?:time|temp[so]|tiempo|timp|zeit|tijd|tid|czas|[čc]as|aika|ajalla|idő|süre|zaman|waktu|giờ|thời gian|врем|час|χρόν)` +
	`|时间|超时|時間|시간|وقت|זמן|زمان|समय`)

// flagFell reports whether the game ended on time. The winner's name, which may hold any word, is passed over.
func flagFell(tags pgn.Tags) bool {
	ending := tags.Get("Termination")
	for _, name := range []string{tags.Get("White"), tags.Get("Black")} {
		if before, after, ok := strings.Cut(" "+ending+" ", " "+name+" "); ok {
			ending = before + " " + after
		}
	}
	return timeWord.MatchString(strings.ToLower(ending))
}

// readDate takes a date that begins with its year. What is unknown of it is left out.
func readDate(text string) string {
	text = strings.TrimRight(strings.NewReplacer("-", ".", "/", ".").Replace(strings.TrimSpace(text)), "?.")
	for _, form := range [][2]string{{"2006.1.2", "2006.01.02"}, {"2006.1", "2006.01"}, {"2006", "2006"}} {
		if date, err := time.Parse(form[0], text); err == nil {
			return date.Format(form[1])
		}
	}
	return ""
}

// zones are those that Chess.com's web export names, in place of an offset.
var zones = strings.NewReplacer("PST", "-0800", "PDT", "-0700", "GMT+", "+", "GMT-", "-")

// momentOf returns when a game ended, or else when it began, and the zero time if it has no time of day.
// A time in no known zone is taken as UTC.
func momentOf(tags pgn.Tags) time.Time {
	for _, names := range [][2]string{{"EndDate", "EndTime"}, {"UTCDate", "UTCTime"}, {"Date", "StartTime"}, {"Date", "Time"}} {
		date := cmp.Or(readDate(tags.Get(names[0])), readDate(tags.Get("Date")))
		clock, zone, _ := strings.Cut(strings.TrimSpace(tags.Get(names[1])), " ")
		if moment, err := time.Parse("2006.01.02 15:04:05 -0700", date+" "+clock+" "+zones.Replace(zone)); err == nil {
			return moment.UTC()
		} else if moment, err := time.Parse("2006.01.02 15:04:05", date+" "+clock); err == nil {
			return moment
		}
	}
	return time.Time{}
}
