package tune

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
)

func randomPositions(games int) (positions []board.Position) {
	random := rand.New(rand.NewPCG(6, 6))
	for range games {
		for p, ply := board.Start(), 0; ply < 260 && p.HasLegalMove(); ply++ {
			moves := p.LegalMoves()
			p = p.Play(moves[random.IntN(len(moves))])
			positions = append(positions, p)
		}
	}
	return positions
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestTunerScoresAsTheEngineDoes(t *testing.T) {
	weights, sampler := Current(), new(sampler)
	for _, p := range randomPositions(40) {
		s, engine := sampler.sample(&p), float64(eval.Evaluate(&p))*float64(1-2*int(p.Turn()))
		// The engine rounds down twice: each king attack, and the total.
		if tuner := weights.estimate(&s).score; math.Abs(tuner-engine) >= 2 {
			t.Fatalf("%s: the tuner has %.2f, the engine %.0f", p.FEN(), tuner, engine)
		}
	}
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	const slope, step = 0.004, 1e-4
	weights, sampler, positions := Current(), new(sampler), randomPositions(12)
	for slot := range weights {
		// Whole numbers would sit exactly on the corners of the danger curve.
		weights[slot] = [2]float64{weights[slot][middle] + 0.013, weights[slot][end] + 0.017}
	}
	checked := map[term.Rule]bool{}
	for i := 0; i < len(positions); i += 23 {
		s, gradient := sampler.sample(&positions[i]), new(Weights)
		s.target = 0.3
		weights.addGradient(&s, slope, gradient)
		for slot := range term.Slots {
			for half := range 2 {
				original := weights[slot][half]
				weights[slot][half] = original + step
				above := weights.loss(&s, slope)
				weights[slot][half] = original - step
				measured := (above - weights.loss(&s, slope)) / (2 * step)
				weights[slot][half] = original
				if math.Abs(measured-gradient[slot][half]) > 1e-9 {
					t.Fatalf("%s: %s has the gradient %g, measured %g", positions[i].FEN(), slot.Term().Name, gradient[slot][half], measured)
				}
				if measured != 0 {
					checked[slot.Term().Rule&(term.Danger|term.Scale)] = true
				}
			}
		}
	}
	if len(checked) != 3 {
		t.Errorf("the positions did not reach plain, danger and scale terms: %v", checked)
	}
}

func TestFitLearnsWithinTheRules(t *testing.T) {
	// In these games a knight on the rim wins, which its principle forbids the weights to believe.
	var lines strings.Builder
	rim := board.FileSquares(0) | board.FileSquares(7)
	for _, p := range randomPositions(40) {
		lead := (p.Pieces(board.White, board.Knight) & rim).Count() - (p.Pieces(board.Black, board.Knight) & rim).Count()
		fmt.Fprintf(&lines, "%s [%.1f]\n", p.FEN(), 0.5+0.5*float64(min(max(lead, -1), 1)))
	}
	var data Dataset
	if err := data.Load(t.Context(), writeFile(t, lines.String()), 0.5, io.Discard); err != nil {
		t.Fatal(err)
	}
	w, err := data.Fit(t.Context(), Settings{Epochs: 40, Rate: 5, Regularisation: 1}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if before, after := meanLoss(Current(), data.training, 0.004), meanLoss(w, data.training, 0.004); after >= before {
		t.Errorf("the loss went from %f to %f", before, after)
	}
	if got := w.pair(term.KnightOnRim); got != term.P(-term.Floor, -term.Floor) || w.pair(term.Material+1) != term.P(300, 300) {
		t.Errorf("the rim is worth %d, %d and a knight %v", got.Middle(), got.End(), w[term.Material+1])
	}
	if !strings.Contains(strings.Join(w.AtFloor(), " "), "knight-on-rim") {
		t.Errorf("at the floor: %v", w.AtFloor())
	}
}

func TestCentringChangesNoScore(t *testing.T) {
	weights, sampler := Current(), new(sampler)
	var samples []sample
	for _, p := range randomPositions(3) {
		samples = append(samples, sampler.sample(&p))
	}
	weights.centre(countUsage(samples))
	for i := range samples {
		if before, after := Current().estimate(&samples[i]).score, weights.estimate(&samples[i]).score; math.Abs(before-after) > 1e-6 {
			t.Fatalf("a score went from %f to %f", before, after)
		}
	}
}

const scoredGames = `[Result "1-0"]

1. e4 {book} d5 {-0.40/12 0.05s} 2. exd5 {+0.50/11} Qxd5 {-0.45/9} 3. Nc3 {+0.60/10 0.1s, n=5} Qe5+ {-0.9/7} 4. Be2 {+1.0/8} Nf6 {-M4/20} 1-0

[Result "0-1"]
[Termination "time forfeit"]

1. d4 {+0.20/10} 0-1

[Result "1-0"]

1. e5 {+0.20/10} 1-0

[Result "1/2-1/2"]

1. c4 {0.00/10} 1/2-1/2
`

func TestLoadKeepsQuietScoredPositionsAndWholeGames(t *testing.T) {
	var data Dataset
	var log strings.Builder
	if err := data.Load(t.Context(), writeFile(t, scoredGames), 0, &log); err != nil {
		t.Fatal(err)
	}
	// From the first game: before d5, Nc3 and Qe5+. Each score favours White.
	if len(data.validation) != 3 || len(data.training) != 1 || data.validation[0].target <= 0.5 || data.training[0].target != 0.5 {
		t.Errorf("held out %+v, kept %+v", data.validation, data.training)
	}
	if !strings.Contains(log.String(), `"e5" is illegal`) || !strings.Contains(log.String(), "1 broken") {
		t.Errorf("the log says %q", &log)
	}
	if err := data.Load(t.Context(), writeFile(t, "1. e4 e5 1-0"), 0, &log); err == nil || !strings.Contains(err.Error(), "comments such as") {
		t.Errorf("games without scores give %v", err)
	}
}

func TestWeightsFileIsWhatTheTunerWrites(t *testing.T) {
	source, err := Current().Source()
	written, readErr := os.ReadFile("../../engine/term/weights.go")
	if err != nil || readErr != nil || strings.ReplaceAll(string(written), "\r\n", "\n") != string(source) {
		t.Errorf("internal/engine/term/weights.go is not as the tuner would write it (%v, %v)", err, readErr)
	}
}

func TestCurveIsRecovered(t *testing.T) {
	want, seen := term.Curve{Middle: [2]float64{140, 90}, End: [2]float64{180, 50}}, map[situation]outcomes{}
	for score := -500; score <= 500; score += 50 {
		for phase := 0; phase <= term.FullPhase; phase += 8 {
			win, loss := want.Win(float64(score), phase), want.Win(float64(-score), phase)
			seen[situation{score, phase}] = outcomes{1000 * loss, 1000 * (1 - win - loss), 1000 * win}
		}
	}
	got := fitCurve(seen)
	for i := range 2 {
		if math.Abs(got.Middle[i]-want.Middle[i]) > 2 || math.Abs(got.End[i]-want.End[i]) > 2 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
