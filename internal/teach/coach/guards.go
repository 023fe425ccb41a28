package coach

import "precept/board"

// This file holds the tactics in which a man's guards are missing, too few, or needed elsewhere.

// hanging returns the victim's guards, if the first move simply takes it.
func (s scene) hanging() (friends board.Bitboard, ok bool) {
	m := s.moves[0]
	if s.ply > 0 || !s.captures(0) || m.IsEnPassant() {
		return 0, false
	}
	return guards(s.at(0), m.To(), m.From()), s.distracts(stake(s.at(0), m.From(), m.To()))
}

func (s scene) loose() *claim {
	friends, ok := s.hanging()
	return s.see(0, s.from(), s.victimAt(0)).oneOf(ok && friends == 0, s.ply == 0 && s.moves[0].IsEnPassant())
}

func (s scene) cheaperAttacker() *claim {
	friends, ok := s.hanging()
	return s.when(ok && friends != 0 && worth(s.at(0), s.from()) < worth(s.at(0), s.landing()), 0, s.from(), s.landing())
}

func (s scene) outnumbered() *claim {
	friends, ok := s.hanging()
	if m := s.moves[0]; ok && friends != 0 {
		return s.see(0, append([]board.Square{m.From(), m.To()}, (attackers(s.at(0), m.To())|friends).Squares()...)...)
	}
	return nil
}

// lostGuard finds a guard that keeps the victim safe before a set-up move, and no longer does after the reply.
// The victim stays where it is, and the test says how the guard is lost.
func (s scene) lostGuard(how func(ply int, guard board.Square) bool) *claim {
	victim := s.taking().To()
	for _, ply := range s.setUps() {
		if s.victimAt(ply) != victim || s.hangsAt(ply) || !s.hangsAt(s.ply) || ply < s.ply-4 {
			continue
		}
		left := guards(s.at(ply+2), victim, s.takerAt(ply+2))
		for _, guard := range guards(s.at(ply), victim, s.takerAt(ply)).Squares() {
			if !left.Has(guard) && (s.moves[ply+1].From() != guard || !left.Has(s.moves[ply+1].To())) && how(ply, guard) {
				c := s.see(ply, guard, victim, s.moves[ply].To()).citing(s.san(ply))
				c.ply, c.name = ply+1, s.san(ply+1)
				return c
			}
		}
	}
	return nil
}

// overworked: a guard must take back another of its charges, and so leaves the victim.
func (s scene) overworked() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool {
		return s.captures(ply) && !s.moves[ply].IsEnPassant() && s.retakes(ply+1) && s.moves[ply+1].From() == guard && s.lead(ply+2) >= s.lead(ply)
	})
}

// deflection: a guard is drawn off by a man that it must take, or by a check.
func (s scene) deflection() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool {
		return s.moves[ply+1].From() == guard && (s.retakes(ply+1) || s.checks(ply))
	})
}

func (s scene) guardTaken() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool { return s.moves[ply].To() == guard })
}

func (s scene) guardChased() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool {
		return s.moves[ply+1].From() == guard && danger(s.at(ply+1), guard) > 0
	})
}

// interference: a man comes between the victim and the bishop, rook or queen that guards it.
func (s scene) interference() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool {
		return (s.moves[ply+1].From() != guard || !s.retakes(ply+1)) && board.Between(guard, s.taking().To()).Has(s.moves[ply].To())
	})
}

// selfInterference: the defender is forced to put that man there.
func (s scene) selfInterference() *claim {
	return s.lostGuard(func(ply int, guard board.Square) bool {
		return s.moves[ply+1].From() != guard && s.forcing(ply) && board.Between(guard, s.taking().To()).Has(s.moves[ply+1].To())
	})
}

// piledOn: the first move brings one more attacker against a man that stays where it is.
func (s scene) piledOn() *claim {
	victim := s.victimAt(0)
	return s.when(s.ply == 2 && victim == s.taking().To() && !s.hangsAt(0) && s.hangsAt(1) && !s.checks(0) && !s.captures(0) &&
		attackers(s.at(0), victim) != 0 && targets(s.at(1), s.moves[0].To()).Has(victim) && !canFlee(s.at(1), victim), 1, s.landing(), victim)
}
