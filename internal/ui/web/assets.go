package web

import (
	"bytes"
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"text/template"
)

//go:embed page
var assets embed.FS

// The types are set here because Windows takes them from its registry, where scripts may be plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// addAssets gives each embedded file a route of its own, so that no request is ever used as a path.
// The assets are part of the program, and a fault in them is a bug.
func addAssets(mux *http.ServeMux) {
	serve := func(route, name string, content []byte) {
		mux.HandleFunc("GET "+route, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
			_, _ = w.Write(content) // the browser has gone
		})
	}
	// The templates only join the files of markup into one page. They are given no data.
	var index bytes.Buffer
	if err := template.Must(template.ParseFS(assets, "page/markup/*")).ExecuteTemplate(&index, "index.html", nil); err != nil {
		panic(err)
	}
	serve("/{$}", "index.html", index.Bytes())

	err := fs.WalkDir(assets, "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, "page/markup/") {
			return err
		}
		content, err := assets.ReadFile(name)
		serve("/"+name, name, content)
		return err
	})
	if err != nil {
		panic(err)
	}
}
