package web

import (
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
	serve("/{$}", "index.html", indexPage())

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

// indexPage joins the markup into one page, with a template for each file in markup/views and a link
// to each style sheet. Nothing from a user goes into it.
func indexPage() []byte {
	markup := template.Must(template.ParseFS(assets, "page/markup/*.*", "page/markup/views/*"))
	var parts struct {
		Styles []string
		Views  map[string]string
	}
	render := func(file string) string {
		var text strings.Builder
		if err := markup.ExecuteTemplate(&text, file, parts); err != nil {
			panic(err)
		}
		return text.String()
	}
	// Glob fails only on a bad pattern. The views' styles come last, so that they can override.
	shared, _ := fs.Glob(assets, "page/style/*.css")
	own, _ := fs.Glob(assets, "page/style/views/*.css")
	views, _ := fs.Glob(assets, "page/markup/views/*")
	parts.Styles, parts.Views = append(shared, own...), map[string]string{}
	for _, file := range views {
		parts.Views[strings.TrimSuffix(path.Base(file), ".html")] = render(path.Base(file))
	}
	return []byte(render("index.html"))
}
