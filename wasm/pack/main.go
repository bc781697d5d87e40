// Pack builds the game for the browser and fills a folder with the whole site.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"farshore/wasm/page"
)

func main() {
	program := pflag.String("package", "farshore/wasm", "the main package to build")
	folder := pflag.String("out", "wasm/site/dist", "the folder to fill")
	quick := pflag.Bool("quick", false, "compress with fast gzip only")
	limit := pflag.Int("max-download", 0, "fail if the first download, with brotli, is more bytes than this")
	pflag.Parse()

	if pflag.NArg() > 0 || *quick && *limit > 0 {
		fmt.Fprintln(os.Stderr, "pack: it takes only flags, and --max-download can't go with --quick")
		os.Exit(2)
	}

	if err := run(*program, *folder, *quick, *limit); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run(program, folder string, quick bool, limit int) error {
	download, err := page.Pack(program, folder, quick)
	if err != nil || quick {
		return err
	}

	fmt.Printf("The first download is %d bytes with brotli.\n", download)

	if limit > 0 && download > limit {
		return fmt.Errorf("the first download is %d bytes over its limit of %d", download-limit, limit)
	}

	return nil
}
