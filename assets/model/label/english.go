package label

import (
	"strings"
	"unicode"
)

// English returns "idle", "walk", "run" or "jump" for a word that means so in Japanese, Chinese,
// Spanish, French, German or Russian. It returns any other word as it is.
func English(word string) string {
	for _, entry := range [...]struct{ english, others string }{
		{"idle", "待機 アイドル 立ち 待机 站立 空闲 闲置 reposo quieto inactivo parado repos attente inactif stehen ruhe leerlauf " +
			"покой ожидание стоять стойка бездействие"},
		{"walk", "歩 ウォーク あるく 行走 走路 步行 caminar caminando caminata andar marche marcher gehen gang ходьба идти шаг ходить"},
		{"run", "走り 走る 走行 ダッシュ はしる 跑 correr corriendo carrera course courir rennen laufen lauf бег бежать бегать"},
		{"jump", "ジャンプ 跳 saltar salto saltando saut sauter springen sprung прыжок прыгать"},
	} {
		for other := range strings.FieldsSeq(entry.others) {
			// Japanese and Chinese put no spaces between words. 跳舞 is to dance.
			if word == other || strings.Contains(word, other) && strings.ContainsFunc(other, isUnspaced) && !strings.Contains(word, "舞") {
				return entry.english
			}
		}
	}

	return word
}

func isUnspaced(letter rune) bool {
	return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
