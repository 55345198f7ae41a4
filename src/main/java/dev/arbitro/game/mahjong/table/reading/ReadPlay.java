package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.Ruling;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A play as it was entered, with the rulings on any tiles in it. */
public record ReadPlay(Play play, List<Ruling> hands) {
    public static ReadPlay of(Play play) {
        return new ReadPlay(play, List.of());
    }

    /** A tsumo if there is no discarder. A riichi that only the tiles mention is paid like any other. */
    public static ReadPlay ofWins(List<HandScorer.Scored> hands, Optional<Integer> discarder, Set<Integer> declared) {
        Set<Integer> riichi = new HashSet<>(declared);
        hands.stream()
                .filter(hand -> hand.appraisal().hasRiichi())
                .forEach(hand -> riichi.add(hand.win().seat()));
        List<WonHand> wins = hands.stream().map(HandScorer.Scored::win).toList();
        Play play = discarder
                .<Play>map(seat -> new Play.Ron(wins, seat, riichi))
                .orElseGet(() -> new Play.Tsumo(wins.get(0), riichi));
        return new ReadPlay(
                play, hands.stream().flatMap(hand -> hand.ruling().stream()).toList());
    }
}
