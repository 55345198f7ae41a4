package dev.arbitro.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;

/** Hands as the labels that a player taps after {@code /pick}, and the line that would have done the same. */
public record TappedHands(List<String> labels, int mostTaps, String line) {

    public static Stream<TappedHands> all() {
        return Stream.of(
                of(
                        "Riichi win,234m,567p,Red 5,345s,678s,88p,3s,Tsumo,Riichi,West,Dora 0 +,Done ▸",
                        25,
                        "/riichi 234m067p88p45678s +3s tsumo riichi seat:W round:E dora:1"),
                of(
                        "Riichi win,123p,Called,Triplet,Red,Called,Kan,9999s,Run,456m,East,5m,South round,Done ▸",
                        25,
                        "/riichi 46m11z chi:123p pon:777z ankan:9999s +5m ron seat:S round:S"),
                of("Single-suit hand,1,1,1,1,2,3,4,5,6,7,8,9,9,9", 16, "/mahjong 11112345678999"),
                of("Mahjong waits,123m,456p,789s,Pair,55s,Tile,2s,9m,↩ Undo,3s,Done ▸", 25, "/waits 123m456p789s5523s"),
                of("Name a poker hand,A♥,K♥,7♠,7♦,K♣", 16, "/poker AhKh7s7dKc"),
                of("Name a poker hand,Up to 7 cards,A♥,K♥,7♠,7♦,K♣,K♠,Done ▸", 16, "/poker AhKh7s7dKcKs"),
                of("Poker: who wins?,hold'em,A♥,5♠,Q♣,J♦,K♠,K♦,8♥,8♣,2♦", 24, "/showdown Ah5s QcJd board:KsKd8h8c2d"),
                of(
                        "Poker odds,hold'em,A♥,K♥,Q♠,Q♦,+ Player,10♣,9♣,2♥,7♥,9♦,Done ▸",
                        24,
                        "/odds AhKh QsQd Tc9c board:2h7h9d"));
    }

    private static TappedHands of(String labels, int mostTaps, String line) {
        return new TappedHands(List.of(labels.split(",", -1)), mostTaps, line);
    }

    /** Checks the command line of the message that the taps ended in. */
    public void check(String shownLine) {
        assertThat(labels).hasSizeLessThanOrEqualTo(mostTaps);
        assertThat(shownLine).startsWith(line.substring(0, line.indexOf(' ')));
        assertThat(Player.ENGLISH.error(line)).isEmpty();
        assertThat(Player.ENGLISH.json(shownLine)).isEqualTo(Player.ENGLISH.json(line));
    }
}
