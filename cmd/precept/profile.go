package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pkg/profile"
	"github.com/spf13/cobra"
)

var profileModes = map[string]func(*profile.Profile){
	"cpu":       profile.CPUProfile,
	"mem":       profile.MemProfile,
	"allocs":    profile.MemProfileAllocs,
	"block":     profile.BlockProfile,
	"mutex":     profile.MutexProfile,
	"goroutine": profile.GoroutineProfile,
	"trace":     profile.TraceProfile,
	"clock":     profile.ClockProfile,
}

// addProfileFlag gives every subcommand --profile, and returns the function that writes the profile out.
func addProfileFlag(root *cobra.Command) (stop func()) {
	modes := strings.Join(slices.Sorted(maps.Keys(profileModes)), "|")
	name := root.PersistentFlags().String("profile", "", "write a profile to the current folder: "+modes)
	var running interface{ Stop() }
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if *name == "" {
			return nil
		}
		mode, known := profileModes[*name]
		if !known {
			return fmt.Errorf("--profile takes %s, not %q", modes, *name)
		}
		// Quiet keeps the last line of "bench" last, for tools that merge the two streams.
		running = profile.Start(mode, profile.ProfilePath("."), profile.NoShutdownHook, profile.Quiet)
		return nil
	}
	return func() {
		if running != nil {
			running.Stop()
		}
	}
}
