package training

import (
	"os"
	"path/filepath"

	"precept/internal/player/storage"
	"precept/internal/teach/insights"
)

// SavedGames returns the files of the games played against Precept, oldest first.
// It leaves out damaged ones, and gives each of those to warn.
func SavedGames(warn func(error)) ([]string, error) {
	store, err := storage.DefaultStore()
	if err != nil {
		return nil, err
	}
	history, err := store.History()
	for _, damage := range history.Damaged {
		warn(damage)
	}
	var files []string
	for _, entry := range history.Games {
		files = append(files, store.Path(entry.ID))
	}
	return files, err
}

// DefaultCache returns the cache of reviews in the user's cache folder, or under PRECEPT_HOME if that is set.
// It is nil, which keeps nothing, if there is no such folder.
func DefaultCache() *insights.Cache {
	if home := os.Getenv("PRECEPT_HOME"); home != "" {
		return insights.NewCache(filepath.Join(home, "cache"))
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		return nil
	}
	return insights.NewCache(filepath.Join(folder, "precept", "reviews"))
}
