package eval

import (
	"testing"

	"precept/board"
)

func BenchmarkEvaluate(b *testing.B) {
	p, _ := board.ParseFEN("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1 w - -")
	evaluator, tally := new(Evaluator), NewTally(&p)
	for b.Loop() {
		evaluator.Evaluate(&p, tally)
	}
}
