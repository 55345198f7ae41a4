package dev.arbitro.game.mahjong.chinese.query;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Flowers;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a text says but its tiles or its number.
 *
 * @param circumstances only those that were typed, so none if the text does not say how the hand was won
 * @param named the patterns that the player names, each with how often
 */
public record Said(
        House house,
        Set<Circumstance> circumstances,
        Optional<Wind> seat,
        Optional<Wind> round,
        Flowers flowers,
        Map<Pattern, Integer> named) {

    public Rules rules() {
        return house.rules();
    }

    /** With the usual seat and round where none was typed. */
    public Situation situation() {
        Wind sitting = seat.orElse(circumstances.contains(Circumstance.FIRST_DRAW) ? Wind.EAST : Wind.SOUTH);
        return new Situation(circumstances, sitting, round.orElse(Wind.EAST), flowersAt(sitting));
    }

    public boolean saysHowItWon() {
        return circumstances.stream().anyMatch(way -> way.isDraw() || way.isDiscard());
    }

    /** "Own flower" says which flower the winner has, where no numbers do. */
    private Flowers flowersAt(Wind sitting) {
        List<Flower> told = Flower.ALL.stream()
                .filter(flower ->
                        flowers.of(flower.isSeason()).isEmpty() && !(flowers.inPlay() && flowers.count() == 0))
                .filter(flower -> named.containsKey(flower.isSeason() ? Faan.ALL_SEASONS : Faan.ALL_FLOWERS)
                        || (flower.seat() == sitting
                                && named.containsKey(flower.isSeason() ? Faan.OWN_SEASON : Faan.OWN_FLOWER)))
                .toList();
        return told.isEmpty()
                ? flowers
                : Flowers.of(
                        Stream.concat(flowers.named().stream(), told.stream()).toList());
    }

    /** Won that way, and without the circumstances that it rules out. */
    public Said wonBy(boolean selfDrawn) {
        Circumstance way = selfDrawn ? Circumstance.SELF_DRAWN : Circumstance.DISCARD;
        return with(Stream.concat(circumstances.stream().filter(other -> !other.contradicts(way)), Stream.of(way))
                .collect(Collectors.toSet()));
    }

    /** Without what speaks of a win. */
    public Said ofTheTable() {
        return new Said(house, Set.of(), seat, round, situation().flowers(), Map.of());
    }

    public Said with(Set<Circumstance> others) {
        return new Said(house, others, seat, round, flowers, named);
    }

    public Said with(House other) {
        return new Said(other, circumstances, seat, round, flowers, named);
    }

    public Said with(Flowers others) {
        return new Said(house, circumstances, seat, round, others, named);
    }

    public Said inSeat(Wind wind) {
        return new Said(house, circumstances, Optional.of(wind), round, flowers, named);
    }

    public Said inRound(Wind wind) {
        return new Said(house, circumstances, seat, Optional.of(wind), flowers, named);
    }

    /** A text that reads back as these words, after its tiles or its number. */
    String after(String first) {
        List<String> words = new ArrayList<>(List.of(first));
        circumstances.stream().sorted().map(Said::wordFor).forEach(words::add);
        seat.ifPresent(wind -> words.add("seat:" + Notation.of(wind)));
        round.ifPresent(wind -> words.add("round:" + Notation.of(wind)));
        words.addAll(flowerWords());
        words.addAll(house.words());
        named.forEach((pattern, times) -> words.add(Ids.fromName(pattern.name()) + (times > 1 ? " x" + times : "")));
        return String.join(" ", words).strip();
    }

    public static String wordFor(Circumstance circumstance) {
        return switch (circumstance) {
            case DISCARD -> "ron";
            case SELF_DRAWN -> "tsumo";
            case LAST_DRAW -> "last-draw";
            case LAST_DISCARD -> "last-discard";
            case REPLACEMENT -> "replacement-tile";
            case ROBBED_KONG -> "robbed-kong";
            case LAST_COPY -> "last-tile";
            case FIRST_DRAW -> "heavenly-hand";
            case FIRST_DISCARD -> "earthly-hand";
        };
    }

    private List<String> flowerWords() {
        if (flowers.named().isEmpty()) {
            return flowers.inPlay() ? List.of("flowers:" + flowers.count()) : List.of();
        }
        return Stream.of(false, true)
                .filter(seasons -> !flowers.of(seasons).isEmpty())
                .map(seasons -> flowers.of(seasons).stream()
                        .map(flower -> Integer.toString(flower.number()))
                        .collect(Collectors.joining("", seasons ? "seasons:" : "flowers:", "")))
                .toList();
    }
}
