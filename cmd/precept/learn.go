package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/player/training"
	"precept/internal/teach/lessons"
	"precept/internal/ui/terminal"
)

func newLearnCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "learn [TOPIC]",
		Short: "Take lessons, from how the pieces move to the endings",
		Long: `Take lessons on the pieces, the rules, tactics, mates, principles, habits, plans and endings.
Each has a diagram and ends with a position to solve.

With no topic it lists them all, and offers a short course for someone who has never played.`,
		Example: `  precept learn
  precept learn fork
  precept learn endings`,
		ValidArgsFunction: completeLesson,
		RunE: func(cmd *cobra.Command, words []string) error {
			store, err := training.DefaultStore()
			if err != nil {
				return err
			}
			return terminal.Learn(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), store, strings.Join(words, " "))
		},
	}
}

// newHelpCommand takes the place of cobra's own, which knows only commands.
func newHelpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND or TOPIC]",
		Short: "Explain a command, or a chess term such as fork",
		Example: `  precept help play
  precept help en passant
  precept help lessons`,
		ValidArgsFunction: func(cmd *cobra.Command, words []string, typed string) ([]string, cobra.ShellCompDirective) {
			names, directive := completeLesson(cmd, words, typed)
			for _, command := range cmd.Root().Commands() {
				if command.IsAvailableCommand() {
					names = append(names, command.Name())
				}
			}
			return names, directive
		},
		RunE: func(cmd *cobra.Command, words []string) error {
			root, term := cmd.Root(), strings.Join(words, " ")
			if command, _, err := root.Find(words); err == nil && (command != root || term == "") {
				command.InitDefaultHelpFlag()
				command.InitDefaultVersionFlag()
				return command.Help()
			}
			err := terminal.Teach(cmd.OutOrStdout(), term)
			root.SuggestionsMinimumDistance = 2
			if commands := root.SuggestionsFor(term); err != nil && len(commands) > 0 {
				return fmt.Errorf("%w. The nearest command: %s", err, strings.Join(commands, ", "))
			}
			return err
		},
	}
}

func completeLesson(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	for _, lesson := range lessons.All() {
		names = append(names, lesson.ID)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
