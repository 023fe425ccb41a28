package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/player/play"
	"precept/internal/player/storage"
	"precept/internal/style"
	"precept/internal/ui/terminal"
	"precept/syzygy"
)

func newPlayCommand() *cobra.Command {
	var choices terminal.Choices
	var fen, resume string
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against Precept in the terminal",
		Long: `Play against Precept in the terminal, at a level near your rating.

Type moves such as e4, Nf3 or g1f3. Type help for the commands (hint, why, undo and more) and for
lessons on the rules, the principles and the tactics.

Every move is saved as it is made. If your last game is unfinished, and fits the flags that you
give, it is offered again with its clocks.`,
		Example: `  precept play
  precept play --coach --level 800
  precept play --color black --clock 5+3
  precept play --style attacker --odds knight
  precept play --color black --opening Sicilian
  precept play --practice rook`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if cmd.Flags().Changed("fen") {
				if choices.Start, err = startFromFEN(fen, choices.Chess960); err != nil {
					return err
				}
			}
			store, err := storage.DefaultStore()
			if err != nil {
				return err
			}
			choices.Resume = gameNamed(resume, store)
			defer cmd.SetErr(cmd.ErrOrStderr()) // during the game, the tables' warnings go to its screen
			return terminal.Play(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), store, choices)
		},
	}
	var endings []string
	for _, practice := range play.Practices() {
		endings = append(endings, practice.ID)
	}
	flags := cmd.Flags()
	flags.StringVar(&choices.Color, "color", "", "your `side`: white, black or random (default: the side to move)")
	flags.StringVar(&choices.Level, "level", "",
		fmt.Sprintf("Precept's strength in `Elo`, %d to %d, or max (default: near your rating)", play.MinLevel, play.MaxLevel))
	flags.StringVar(&choices.Clock, "clock", "", "`minutes+seconds` a move, such as 5+3 (default: no clock)")
	flags.StringVar(&choices.Style, "style", "", "how Precept plays, by `name`: "+strings.Join(style.Names(), ", "))
	flags.StringVar(&choices.Emphasis, "emphasis", "", "a style of your own, in `percent`: king-attack=150,material=90")
	flags.StringVar(&choices.Opening, "opening", "", "practise an `opening`, by name or as moves")
	flags.StringVar(&choices.Odds, "odds", "",
		"the `piece` that Precept plays without (pawn, knight, rook or queen; my-rook is yours), its clock (1+0), or both (rook,1+0)")
	flags.StringVar(&fen, "fen", "", "start from this `position`")
	flags.BoolVar(&choices.Chess960, "chess960", false, "play Chess960, from a random array unless --fen gives one")
	flags.StringVar(&choices.Practice, "practice", "", "win or hold an `ending` against full strength: "+strings.Join(endings, ", "))
	flags.BoolVar(&choices.Coach, "coach", false, "have serious errors pointed out, with a chance to take them back")
	flags.BoolVar(&choices.Blindfold, "blindfold", false, "hide the board")
	flags.BoolVar(&choices.Instant, "instant", false, "have Precept answer at once, and not take its time")
	flags.BoolVar(&choices.New, "new", false, "start a new game without offering an unfinished one")
	flags.StringVar(&resume, "resume", "", "go on with this `game`, as named by precept games")
	tables := addSyzygyFlag(cmd)
	choices.Tablebases = func(warnings io.Writer) *syzygy.Tables {
		cmd.SetErr(warnings)
		return tables()
	}
	flags.SortFlags = false
	flags.SetNormalizeFunc(eitherSpelling)
	for _, setting := range []string{"color", "level", "clock", "style", "emphasis", "opening", "odds", "fen", "chess960", "practice", "new"} {
		cmd.MarkFlagsMutuallyExclusive("resume", setting)
	}
	for _, setting := range []string{"level", "style", "emphasis", "fen", "chess960"} {
		cmd.MarkFlagsMutuallyExclusive("practice", setting)
	}
	return cmd
}

// gameNamed takes a saved game's name, or its file's.
func gameNamed(name string, store *storage.Store) play.ID {
	if filepath.Dir(name) == store.Folder {
		name = filepath.Base(name)
	}
	return play.ID(strings.TrimSuffix(name, ".pgn"))
}

func startFromFEN(fen string, chess960 bool) (*board.Position, error) {
	if chess960 {
		start, err := board.ParseFEN960(fen)
		return &start, err
	}
	game, err := pgn.ParseTyped(fen)
	if err != nil {
		return nil, err
	}
	return game.Position(), nil
}
