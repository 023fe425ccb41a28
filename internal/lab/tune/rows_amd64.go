package tune

import (
	"golang.org/x/sys/cpu"

	"precept/internal/engine/term"
)

//lint:ignore U1000 the assembly reads it
var hasFMA = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func gather(sum *row, rows *[term.Slots]row, features []feature)

//go:noescape
func scatter(change *row, rows *[term.Slots]row, features []feature)
