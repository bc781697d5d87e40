package main

import (
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"unicode"
)

// count is a flag's value that is a limit.
type count int

const maxCount = 1_000_000

func (c *count) Set(text string) error {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > maxCount {
		return fmt.Errorf("it must be a whole number from 1 to %d", maxCount)
	}

	*c = count(number)

	return nil
}

func (c *count) String() string { return strconv.Itoa(int(*c)) }
func (*count) Type() string     { return "count" }

// list is a flag's value that may be given again, or as several with commas or spaces between them.
type list[T any] struct {
	items *[]T
	parse func(text string) (T, error)
}

func listOf[T any](items *[]T, parse func(string) (T, error)) list[T] {
	return list[T]{items, parse}
}

func (l list[T]) Set(text string) error {
	for word := range strings.FieldsFuncSeq(text, func(letter rune) bool { return letter == ',' || unicode.IsSpace(letter) }) {
		item, err := l.parse(word)
		if err != nil {
			return err
		}

		*l.items = append(*l.items, item)
	}

	return nil
}

func (l list[T]) String() string { return strings.Trim(fmt.Sprint(*l.items), "[]") }
func (list[T]) Type() string     { return "list" }

func parseAddress(text string) (netip.Addr, error) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		return address, errors.New("it must be an address like 192.0.2.1")
	}

	return address.Unmap(), nil
}

func parseRange(text string) (netip.Prefix, error) {
	if address, err := parseAddress(text); err == nil {
		return address.Prefix(address.BitLen())
	}

	parsed, err := netip.ParsePrefix(text)
	if err != nil {
		return parsed, errors.New("it must be like 127.0.0.1 or 10.0.0.0/8")
	}

	return parsed, nil
}
