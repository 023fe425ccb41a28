package main

import (
	"fmt"
	"strings"

	"precept/internal/engine/term"
)

// slotsSource has a constant for each term with one weight, and for each other a function of its axes.
func slotsSource() string {
	var constants, functions strings.Builder
	slots := 0
	for _, t := range term.Table {
		if slots += t.Size; len(t.Shape) == 0 {
			fmt.Fprintf(&constants, "%s Slot = %d\n", t.Name, t.Slot)
			continue
		}
		var parameters []string
		sum, stride := fmt.Sprint(t.Slot), t.Size
		for _, axis := range t.Shape {
			parameters = append(parameters, axis.Name+" "+axis.Type)
			stride /= axis.Size()
			sum += " + " + offset(axis, stride)
		}
		fmt.Fprintf(&functions, "\nfunc %s(%s) Slot { return %s }\n", t.Name, strings.Join(parameters, ", "), sum)
	}
	return fmt.Sprintf("package term\n\nimport \"precept/board\"\n\n// Slots counts the weights.\nconst Slots Slot = %d\n\nconst (\n%s)\n%s",
		slots, &constants, &functions)
}

func offset(axis term.Axis, stride int) string {
	steps := fmt.Sprintf("Slot(%s)", axis.Name)
	if axis.Type == "bool" {
		steps = fmt.Sprintf("step(%s)", axis.Name)
	} else if axis.First != 0 {
		steps = fmt.Sprintf("Slot(%s-%d)", axis.Name, axis.First)
	}
	if stride == 1 {
		return steps
	}
	return fmt.Sprintf("%d*%s", stride, steps)
}
