package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"precept/board"
	"precept/internal/player/play"
	"precept/internal/player/storage"
	"precept/internal/teach/lessons"
)

func newStore(t *testing.T) *storage.Store {
	return &storage.Store{Folder: filepath.Join(t.TempDir(), "games")}
}

func from(fen string) Choices {
	start, err := board.ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return Choices{Start: &start, Level: "600"}
}

// transcript is what a session printed for lines that were piped to it.
type transcript struct {
	t    *testing.T
	text string
}

func run(t *testing.T, store *storage.Store, choices Choices, lines ...string) transcript {
	t.Helper()
	var out strings.Builder
	if err := Play(t.Context(), strings.NewReader(strings.Join(lines, "\n")), &out, store, choices); err != nil {
		t.Fatal(err)
	}
	return transcript{t, out.String()}.lacks("\x1b")
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// has looks for each text after the one before it, whatever the spacing.
func (s transcript) has(texts ...string) transcript {
	s.t.Helper()
	rest := squeeze(s.text)
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, squeeze(text)); !found {
			s.t.Fatalf("no %q in its place in\n%s", text, s.text)
		}
	}
	return s
}

func (s transcript) lacks(text string) transcript {
	s.t.Helper()
	if strings.Contains(squeeze(s.text), text) {
		s.t.Errorf("%q is in\n%s", text, s.text)
	}
	return s
}

func TestBadMovesAreExplainedAndTheGameGoesOn(t *testing.T) {
	run(t, newStore(t), from("4rrk1/8/8/8/8/R7/4N3/4K2R w K - 0 1"), "Nc3", "O-O", "Rh3", "hello", "\x1b[2J", "undo 2", "undo", "Rhh3").
		has("pinned to your king", "castle through check", "ambiguous", "Rah3", `"hello" is not a move or a command`,
			"Type undo by itself", "no move to take back", "1. Rhh3")
}

func TestTheBoardMarksTheLastMoveAndCheckFromEitherSide(t *testing.T) {
	choices := from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	run(t, newStore(t), choices, "Ra8", "flip").has(
		"8 [R] .  .  .  .  . (k) .   Precept 600", "1 [.] .  .  .  K  .  .  .   You +2  a b c d e f g h",
		"You win by checkmate. 1-0", "unrated (set-up position)",
		"1  .  .  .  K  .  .  . [.]  You", "8  . (k) .  .  .  .  . [R]  Precept 600  h g f e d c b a")
}

func TestInputFromWindowsReadsTheSame(t *testing.T) {
	run(t, newStore(t), Choices{}, "\uFEFFe4\r", "  RESIGN \r").has("Precept plays 1...", "Opening:", "by resignation",
		"Your rating is 984 (-16)")
}

func TestAHintGivesTheIdeaAndThenTheMove(t *testing.T) {
	choices := from("r3k3/1p3ppp/p7/3N4/8/8/PP3PPP/4K3 w - - 0 1")
	run(t, newStore(t), choices, "hint").has("hint again").lacks("Nc7")
	run(t, newStore(t), choices, "hint", "hint").has("hint again", "Nc7+")
}

func TestHelpFromTheEngineMakesAGameUnrated(t *testing.T) {
	for _, command := range []string{"hint", "threat", "undo"} {
		run(t, newStore(t), Choices{}, "e4", command, "resign").has("now unrated", "The game is unrated").lacks("(-16)")
	}
	run(t, newStore(t), Choices{}, "e4", "why", "moves", "help pin", "resign").has("Your rating is 984")
}

func TestCommandsThatLook(t *testing.T) {
	run(t, newStore(t), from("3r2k1/5ppp/8/8/8/8/5PPP/1N4K1 w - - 0 1"), "threat", "why", "moves", "moves B1", "moves e4", "moves z9").
		has("Rd1#", "Material (", "Knight: Na3 Nc3 Nd2 King: Kf1 Kh1", "3 <.> . <.>", "You have no piece on e4", "z9")
}

func TestTheCoachOffersToTakeBackAnError(t *testing.T) {
	choices := from("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2")
	run(t, newStore(t), choices, "g4").lacks("Coach:")
	choices.Coach = true
	run(t, newStore(t), choices, "g4", "perhaps", "help fork", "y", "e4").
		has("Coach: 2. g4 is a blunder", "Qh4#", "Take it back?", "yes or no", "attacks two at once", "Taken back: 2. g4",
			"2. e4", "Precept plays")
	run(t, newStore(t), choices, "g4", "no").has("Take it back?", "Precept plays").lacks("Taken back")
	run(t, newStore(t), choices, "coach off", "g4").lacks("Coach:")
}

func TestTheCoachLetsAStalemateBeTriedAgain(t *testing.T) {
	choices := from("7k/5K2/8/8/8/8/8/6Q1 w - - 0 1")
	choices.Coach = true
	run(t, newStore(t), choices, "Qg6", "undo", "Qg7").has("Coach: 1. Qg6", "The result stands", "You win by checkmate")
}

func TestDraws(t *testing.T) {
	run(t, newStore(t), Choices{}, "draw").has("declines")
	run(t, newStore(t), from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), "draw", "draw").has("Draw by agreement. 1/2-1/2", "The game is over")
	run(t, newStore(t), from("3qk3/8/8/8/8/8/8/4K3 w - - 99 90"), "draw").has("You claim the draw with 90. K", "fifty-move rule")
}

func TestBlindfoldHidesTheBoardUntilAsked(t *testing.T) {
	run(t, newStore(t), Choices{Blindfold: true}, "e4", "hint", "flip").has("Precept plays").lacks("c d e").lacks("e d c")
	run(t, newStore(t), Choices{Blindfold: true}, "board").has("a b c d e")
}

func TestNewTakesChoicesAndKeepsTheOldGame(t *testing.T) {
	run(t, newStore(t), Choices{}, "e4", "new 99", "new purple", "new Black 750 3+2 960", "new white rook", "new standard none max").has(
		`"99" is not a level`, `"purple" is not a colour, a level`, "precept play --resume 2",
		"You are Black against Precept 750, in Chess960, with a 3+2 clock", "Precept plays 1.",
		"Practice: Mate with the rook. You are White", "You are White against Precept at full strength. Your")
}

func TestTheLevelFollowsTheRating(t *testing.T) {
	run(t, newStore(t), Choices{}, "e4", "resign", "new", "e4", "resign", "new").
		has("Precept 1000", "984 (-16)", "969 (-15)", "against Precept 950. Your rating is 969")
}

func TestAnUnfinishedGameIsOfferedIfItFits(t *testing.T) {
	store := newStore(t)
	now := time.Now()
	store.Now = func() time.Time { return now }
	run(t, store, Choices{Level: "800", Clock: "5+3", Blindfold: true}, "a3")
	run(t, store, Choices{}, "yes", "moves").has("with 5:03 on your clock and 5:03 on Precept's", "Blindfold", "so far: 1. a3", "(5:03) 2. >")
	run(t, store, Choices{Level: "800"}, "n").has("Continue it?", "Precept 800", "1. >").lacks("a3")
	for _, other := range []Choices{
		{New: true}, {Level: "900"}, {Color: "black", Start: from("4k3/8/8/8/8/8/8/R3K3 b - - 0 1").Start},
		{Clock: "none"}, {Chess960: true}, {Practice: "rook"},
	} {
		run(t, store, other).lacks("Continue it?")
	}
	history, _ := store.History()
	run(t, store, Choices{Resume: history.Games[0].ID}, "resign").has("Precept played 1...", "by resignation").lacks("Continue it?")
	run(t, store, Choices{}).lacks("Continue it?")
}

func TestADamagedFileIsReportedAndLeftAlone(t *testing.T) {
	store := newStore(t)
	run(t, store, Choices{}, "e4", "resign")
	path := store.Path("broken")
	os.WriteFile(path, []byte("[Event \"x\"]\n\n1. e4 e5 2. Ke3 *"), 0o666)
	run(t, store, Choices{}, "d4").has("damaged saved game", "broken.pgn", "Ke3", "Your rating is 984", "Precept plays")

	var list, warnings strings.Builder
	if err := ListGames(&list, &warnings, store); err != nil {
		t.Fatal(err)
	}
	transcript{t, list.String()}.has("White 1000 1 lost, resigned 984 (-16)", "White 1000 1 unfinished -", "Your rating is 984", "--resume 2")
	transcript{t, warnings.String()}.has("broken.pgn")
	if text, _ := os.ReadFile(path); !strings.HasSuffix(string(text), "Ke3 *") {
		t.Errorf("the file now holds %s", text)
	}
}

func TestAGameThatCannotBeSavedGoesOnAndIsNotLost(t *testing.T) {
	store := newStore(t)
	os.WriteFile(store.Folder, nil, 0o666) // a file where the folder should be
	printed := run(t, store, Choices{}, "a3", "h3").has("not being saved", "Precept plays 1...", "Precept plays 2...",
		"here it is", "[Event", "1. a3", "2. h3")
	if count := strings.Count(squeeze(printed.text), "not being saved"); count != 1 {
		t.Errorf("there were %d warnings", count)
	}
}

func TestSaveWritesACopyButOverwritesNothingElse(t *testing.T) {
	store := newStore(t)
	t.Chdir(t.TempDir())
	os.WriteFile("notes.txt", []byte("mine"), 0o666)
	run(t, store, Choices{}, "a3", "save", `save "My Game.pgn"`, "h3", "save My Game.pgn", "save notes.txt", "save missing/x.pgn").
		has(store.Folder, "Saved a copy", "Saved a copy", "already a file called notes.txt", "Cannot write")
	copied, _ := os.ReadFile("My Game.pgn")
	if notes, _ := os.ReadFile("notes.txt"); string(notes) != "mine" || !strings.Contains(string(copied), "2. h3") {
		t.Errorf("the files hold %q and %q", notes, copied)
	}
}

func TestHelpTeachesEveryLessonWithinEightyColumns(t *testing.T) {
	lines, want := []string{"help", "help new", "help lessons", "help undo", "help pass", "help xyzzy", "why all"},
		[]string{"resign give up", "two-bishops", "Habits", "take back your last", "fits several", `no lesson on "xyzzy"`}
	for _, topic := range lessons.Topics() {
		for _, lesson := range topic.Lessons {
			lines, want = append(lines, "help "+lesson.ID), append(want, lesson.Text)
			if lesson.Diagram != nil {
				want = append(want, "a b c d e f g h "+lesson.Caption)
			}
		}
	}
	for line := range strings.SplitSeq(run(t, newStore(t), Choices{}, lines...).has(want...).text, "\n") {
		if utf8.RuneCountInString(line) >= 80 {
			t.Errorf("too long: %s", line)
		}
	}
}

func TestControlCharactersInAFileNeverReachTheTerminal(t *testing.T) {
	const attack = "\x1b]0;title\a\u009b2J"
	store := newStore(t)
	run(t, store, Choices{}, "e4")
	history, _ := store.History()
	text, _ := os.ReadFile(store.Path(history.Games[0].ID))
	plant := func(id play.ID, old, planted string) {
		os.WriteFile(store.Path(id), []byte(strings.Replace(string(text), old, planted, 1)), 0o666)
	}
	plant("in-a-name-\u009b2J", "", "")
	plant("in-a-tag", `"white"`, `"`+attack+`"`)
	plant("in-a-move", "1. e4", "1. e4"+attack)
	plant("in-a-practice", "[PreceptLevel", `[PreceptPractice "`+attack+`"] [PreceptLevel`)

	var printed strings.Builder
	if err := ListGames(&printed, &printed, store); err != nil {
		t.Fatal(err)
	}
	for _, choices := range []Choices{{}, {Resume: "in-a-name-\u009b2J"}, {Resume: "in-a-practice"}} {
		printed.WriteString(run(t, store, choices, "yes", "save", "new").text)
	}
	transcript{t, printed.String()}.has("in-a-tag.pgn").has("in-a-name")
	if i := strings.IndexFunc(printed.String(), func(r rune) bool { return unicode.IsControl(r) && r != '\n' }); i >= 0 {
		t.Errorf("it printed %.40q", printed.String()[i:])
	}
}

func TestADrawnEndingInPracticeIsNotGivenAway(t *testing.T) {
	run(t, newStore(t), Choices{Practice: "hold-pawn"}, "draw").has("Hold with king against", "help opposition", "declines the draw")
}

func TestWhyKeepsTacticsToItselfInARatedGame(t *testing.T) {
	run(t, newStore(t), Choices{}, "e4", "why").has("tactics are left out").lacks("Best")
	run(t, newStore(t), from("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"), "why").has("mate").lacks("left out").lacks("Best move")
}

func TestCharacterIsIntroducedResumedAndChanged(t *testing.T) {
	store := newStore(t)
	asked := Choices{Level: "800", Style: "Attacker", Odds: "knight,1+0", Clock: "5+0"}
	run(t, store, asked, "a3").has("against Precept 800 (attacker)", "at your king", "without a knight. Precept's clock is 1+0", "r . b q", "1:00")
	for _, other := range []Choices{{Style: "balanced"}, {Odds: "rook"}, {Opening: "French"}, {Emphasis: "space=200"}} {
		run(t, store, other).lacks("Continue it?")
	}
	run(t, store, asked, "yes", "resign", "new", "new opening french advance", "new Defender space=200 odds my-queen", "new balanced standard", "a3", "resign").has(
		"Continue it?", "(attacker)", "unrated (odds)", "(attacker)", "without a knight",
		"French Defence: Advance Variation (1. e4 e6", "(defender)", "emphasis is space=200", "You play without a queen", "against Precept 800, with", "Your rating is 976")
}

func TestLeavingAnOpeningIsPointedOut(t *testing.T) {
	run(t, newStore(t), Choices{Opening: "Najdorf"}, "e4", "c3", "undo", "Nf3", "resign").
		has("1... c5", "2. c3 leaves the opening", "The book move was 2. Nf3.", "2... d6", "unrated (opening practice)")
}

func TestPipedPlayIsNeverResigned(t *testing.T) {
	choices := from("6k1/5ppp/5n2/8/8/8/1Q3PPP/RR4K1 w - - 0 1")
	choices.Level = "1600"
	run(t, newStore(t), choices, "h3", "Kh1", "Kg1").has("Precept plays 3...").lacks("resigns")
}
