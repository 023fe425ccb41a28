// Package elo turns the results of game pairs into a rating difference, its
// uncertainty, and a sequential test.
//
// The two games of a pair share an opening, so they are not independent. Each pair is
// therefore one sample with five possible scores (the pentanomial model).
package elo

import "math"

// z95 is the number of standard errors that hold 95% of a normal distribution.
const z95 = 1.959963984540054

// Pairs counts the pairs in which a player scored 0, ½, 1, 1½ and 2 points.
type Pairs [5]int

// distribution gives the probability of each of a pair's five scores.
type distribution [5]float64

// share returns the part of a pair's points that its i-th score is.
func share(i int) float64 { return float64(i) / 4 }

func (d distribution) meanAndVariance() (mean, variance float64) {
	for i, p := range d {
		mean += p * share(i)
	}
	for i, p := range d {
		variance += p * (share(i) - mean) * (share(i) - mean)
	}
	return mean, variance
}

// Count returns the number of pairs.
func (p Pairs) Count() int { return p[0] + p[1] + p[2] + p[3] + p[4] }

// frequencies returns the observed distribution, counting a score never seen as floor.
func (p Pairs) frequencies(floor float64) (d distribution, total float64) {
	for i, n := range p {
		d[i] = max(float64(n), floor)
		total += d[i]
	}
	for i := range d {
		d[i] /= total
	}
	return d, total
}

// Estimate is a rating difference. A lopsided result makes some of its Elo values infinite.
type Estimate struct {
	Elo       float64
	Low, High float64 // the 95% confidence interval
	LOS       float64 // likelihood of superiority: the chance that the difference is above 0
}

// Margin returns half the width of the confidence interval.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// Estimate returns how much stronger the player is than its opponent.
func (p Pairs) Estimate() Estimate {
	if p.Count() == 0 {
		return Estimate{Low: math.Inf(-1), High: math.Inf(1), LOS: 0.5}
	}
	observed, n := p.frequencies(0)
	score, variance := observed.meanAndVariance()
	if variance == 0 {
		return unanimous(score, n)
	}
	standardError := math.Sqrt(variance / n)
	return Estimate{
		Elo:  fromScore(score),
		Low:  fromScore(score - z95*standardError),
		High: fromScore(score + z95*standardError),
		LOS:  math.Erfc((0.5-score)/standardError/math.Sqrt2) / 2,
	}
}

// unanimous handles n pairs that all had one score, where the usual formula would claim
// certainty. The interval allows for other results as common as could have gone unseen.
func unanimous(score, n float64) Estimate {
	unseen := 1 - math.Pow(0.05, 1/n)
	e := Estimate{Elo: fromScore(score), Low: fromScore(score - unseen*score), High: fromScore(score + unseen*(1-score)), LOS: 0.5}
	if luck := math.Pow(0.5, n+1); score > 0.5 {
		e.LOS = 1 - luck
	} else if score < 0.5 {
		e.LOS = luck
	}
	return e
}

// fromScore returns the rating difference at which a share of the points is expected.
func fromScore(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

func expectedScore(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
