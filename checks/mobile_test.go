package checks

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func phones() []target {
	return []target{{"android", "arm64"}, {"ios", "arm64"}}
}

func TestMobileTypeChecksForPhones(t *testing.T) {
	for _, phone := range phones() {
		for _, problem := range typeCheckMobile(t, phone, nil) {
			t.Errorf("%s: %s", phone.system, problem)
		}
	}
}

// The error is planted in a package that mobile imports, in a file that only that phone
// builds, and takes Ebitengine's types to see.
func TestTheTypeCheckCatchesAPlantedError(t *testing.T) {
	const planted = `package device

import "github.com/hajimehoshi/ebiten/v2"

func planted() string { return ebiten.IsFocused() }
`

	for _, phone := range phones() {
		name := fmt.Sprintf("planted_%s.go", phone.system)
		problems := typeCheckMobile(t, phone, map[string][]byte{inProject(t, "input/device/"+name): []byte(planted)})

		if !strings.Contains(strings.Join(problems, "\n"), name+":5") {
			t.Errorf("%s: the planted error is not among %q", phone.system, problems)
		}
	}
}

// typeCheckMobile returns the errors in ./mobile and in what it imports of the project.
// Those in dependencies don't count: their C parts can't be compiled without the phone's SDK.
func typeCheckMobile(t *testing.T, phone target, overlay map[string][]byte) (problems []string) {
	t.Helper()

	root := inProject(t, ".")

	loaded, err := packages.Load(&packages.Config{
		Mode:    packages.LoadAllSyntax | packages.NeedModule,
		Dir:     root,
		Env:     phone.environment("1"),
		Overlay: overlay,
		ParseFile: func(files *token.FileSet, path string, source []byte) (*ast.File, error) {
			file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
			if file != nil && !strings.HasPrefix(path, root+string(filepath.Separator)) {
				dropBodies(file)
			}

			return file, err
		},
	}, "./mobile")
	if err != nil {
		t.Fatal(err)
	}

	for checked := range packages.Postorder(loaded) {
		if checked == loaded[0] || checked.Module != nil && checked.Module.Main {
			for _, problem := range checked.Errors {
				problems = append(problems, problem.Error())
			}
		}
	}

	return problems
}

// dropBodies saves most of the time: of a dependency, only the declarations matter.
func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
}
