package elo

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Model is the scale on which a test's bounds are given.
type Model string

const (
	// Normalized Elo is the lead divided by the spread of results, so a test takes about as
	// many games whatever the draw rate. It is the default of fastchess and Fishtest.
	Normalized Model = "normalized"
	// Logistic Elo is the ordinary rating difference.
	Logistic Model = "logistic"
)

// Verdict is the state of a test.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed" // the difference is Elo1 or more, rather than Elo0
	Failed    Verdict = "failed" // the difference is Elo0 or less, rather than Elo1
)

// SPRT is a sequential probability ratio test between two rating differences, in the
// generalised form that Michel Van den Bergh worked out for Fishtest.
type SPRT struct {
	Elo0, Elo1  float64
	Alpha, Beta float64 // the chances of passing at Elo0 and of failing at Elo1
	Model       Model
}

// ParseSPRT reads "ELO0,ELO1" or "ELO0,ELO1,ALPHA,BETA".
func ParseSPRT(text string, model Model) (SPRT, error) {
	const widest = 200 // further out, normalized Elo has no reliable best fit
	test := SPRT{Alpha: 0.05, Beta: 0.05, Model: model}
	if model != Normalized && model != Logistic {
		return test, fmt.Errorf("the model must be %s or %s, not %q", Normalized, Logistic, model)
	}
	parts := strings.Split(text, ",")
	if len(parts) != 2 && len(parts) != 4 {
		return test, fmt.Errorf("%q should be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10", text)
	}
	for i, field := range []*float64{&test.Elo0, &test.Elo1, &test.Alpha, &test.Beta}[:len(parts)] {
		var err error
		if *field, err = strconv.ParseFloat(strings.TrimSpace(parts[i]), 64); err != nil {
			return test, fmt.Errorf("%q is not a number", parts[i])
		}
	}
	if !(-widest <= test.Elo0 && test.Elo0 < test.Elo1 && test.Elo1 <= widest) {
		return test, fmt.Errorf("in %q the first bound must be below the second, and both within ±%d", text, widest)
	}
	if !(0 < test.Alpha && test.Alpha < 0.5 && 0 < test.Beta && test.Beta < 0.5) {
		return test, fmt.Errorf("in %q alpha and beta must lie between 0 and 0.5", text)
	}
	return test, nil
}

// Bounds returns the log-likelihood ratios at which the test fails and passes.
func (t SPRT) Bounds() (lower, upper float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// Verdict judges a log-likelihood ratio.
func (t SPRT) Verdict(llr float64) Verdict {
	switch lower, upper := t.Bounds(); {
	case llr >= upper:
		return Passed
	case llr <= lower:
		return Failed
	}
	return Undecided
}

// LLR returns the logarithm of how much likelier the results are at Elo1 than at Elo0.
func (t SPRT) LLR(pairs Pairs) float64 {
	if pairs.Count() == 0 {
		return 0
	}
	const neverSeen = 1e-3 // keeps every score possible
	observed, n := pairs.frequencies(neverSeen)
	fit := observed.fitNormalized
	if t.Model == Logistic {
		fit = observed.fitLogistic
	}
	at0, at1 := fit(t.Elo0), fit(t.Elo1)
	llr := 0.0
	for i, p := range observed {
		llr += n * p * math.Log(at1[i]/at0[i])
	}
	return llr
}

// fitLogistic returns the distribution with the given Elo under which d is likeliest.
func (d distribution) fitLogistic(elo float64) distribution {
	var excess [5]float64
	for i := range excess {
		excess[i] = share(i) - expectedScore(elo)
	}
	return d.fit(excess)
}

// fitNormalized is fitLogistic for normalized Elo. Its condition, mean - ½ = t·deviation,
// is not linear, so it is met by fitting to its tangent again and again.
func (d distribution) fitNormalized(elo float64) distribution {
	t := elo * math.Ln10 / 800 * math.Sqrt2 // √2 as a pair is two games
	fitted := distribution{0.2, 0.2, 0.2, 0.2, 0.2}
	for range 10 {
		mean, variance := fitted.meanAndVariance()
		var excess [5]float64
		for i := range excess {
			offset := share(i) - mean
			excess[i] = share(i) - 0.5 - t*math.Sqrt(variance)*(1+offset*offset/variance)/2
		}
		fitted = d.fit(excess)
	}
	return fitted
}

// fit returns the distribution under which d is likeliest, of those in which excess
// averages zero. It has the form d[i]/(1+θ·excess[i]), and bisection finds θ.
func (d distribution) fit(excess [5]float64) (fitted distribution) {
	low, high := -1e9, 1e9
	for _, x := range excess {
		if x > 0 {
			low = max(low, -1/x)
		} else if x < 0 {
			high = min(high, -1/x)
		}
	}
	for range 64 {
		theta, average := (low+high)/2, 0.0
		for i, x := range excess {
			fitted[i] = d[i] / (1 + theta*x)
			average += fitted[i] * x
		}
		if average > 0 {
			low = theta
		} else {
			high = theta
		}
	}
	return fitted
}
