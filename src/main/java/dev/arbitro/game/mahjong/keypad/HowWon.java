package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.Flower;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The last page of a win's keypad, which asks how the hand was won. Most keys are words of the family's command.
 *
 * @param on the keys that are switched on
 * @param count the dora, or Chinese Official's flowers
 */
record HowWon(Family family, Set<String> on, int count) {

    static final Set<String> USUAL = Set.of("ron", "dama", "seat:S", "round:E");

    private static final String NO_FLOWERS = "flowers:0";
    private static final int MAX_DORA = 20;

    private static final List<String> WAYS = List.of("ron", "tsumo");
    private static final List<String> RIICHI = List.of("dama", "riichi", "ippatsu");
    private static final List<String> SEATS = List.of("seat:E", "seat:S", "seat:W", "seat:N");
    private static final List<String> ROUNDS = List.of("round:E", "round:S", "round:W", "round:N");
    private static final List<String> FLOWERS = Flower.ALL.stream()
            .map(flower -> (flower.isSeason() ? "seasons:" : "flowers:") + flower.number())
            .toList();

    /** Of each of these, just one key is on. */
    private static final List<List<String>> ONE_OF = List.of(WAYS, RIICHI, SEATS, ROUNDS);

    private List<List<String>> rows() {
        return switch (family) {
            case RIICHI -> List.of(List.of("ron", "tsumo", "+dora"), RIICHI, SEATS, ROUNDS.subList(0, 2));
            case MCR ->
                List.of(List.of("ron", "tsumo", "wall", "kong"), SEATS, ROUNDS, List.of("+flower", "last-tile"));
            case HK -> List.of(List.of("ron", "tsumo", "wall", "kong", NO_FLOWERS), SEATS, ROUNDS, FLOWERS);
        };
    }

    /** After one more tap. Empty if the key is unknown, or this hand cannot have it. */
    Optional<HowWon> after(String key, TappedHand hand) {
        if (rows().stream().noneMatch(row -> row.contains(key)) || (RIICHI.indexOf(key) > 0 && !hand.isClosed())) {
            return Optional.empty();
        }
        if (key.startsWith("+")) {
            int more = family == Family.RIICHI ? Math.min(count + 1, MAX_DORA) : (count + 1) % (FLOWERS.size() + 1);
            return Optional.of(new HowWon(family, on, more));
        }
        Set<String> next = new HashSet<>(on);
        ONE_OF.stream()
                .filter(group -> group.contains(key))
                .flatMap(List::stream)
                .forEach(next::remove);
        if (!next.remove(key)) {
            // "No flowers" and any flower or season switch each other off.
            next.removeIf(other -> key.equals(NO_FLOWERS)
                    ? FLOWERS.contains(other)
                    : FLOWERS.contains(key) && other.equals(NO_FLOWERS));
            next.add(key);
        }
        return Optional.of(new HowWon(family, next, count));
    }

    /** In the words of the family's command. */
    String text() {
        Stream<String> words =
                rows().stream().flatMap(List::stream).filter(key -> on.contains(key) && !key.equals("dama"));
        String counted = family == Family.MCR ? " flowers:" + count : count > 0 ? " dora:" + count : "";
        return words.map(this::wordFor).collect(Collectors.joining(" ", "", counted));
    }

    /** Adds what the keys mean, and the keys. */
    void addTo(Reply.Builder page, Keypad keypad) {
        page.paragraph(WORDS.lines(family.id() + ".conditions"));
        for (List<String> row : rows()) {
            // Eight flowers are more than a row of buttons on Discord, where a menu holds them.
            page.actions(row.stream()
                    .map(key -> Keys.on(keypad, Keys.marked(labelOf(key), on.contains(key)), key))
                    .map(key -> row.equals(FLOWERS) ? key.inMenu(WORDS.say("key.bonus-tiles")) : key)
                    .toList());
        }
    }

    private String wordFor(String key) {
        return switch (key) {
            case "ippatsu" -> "riichi ippatsu";
            case "wall" -> on.contains("tsumo") ? "haitei" : "houtei";
            case "kong" -> on.contains("tsumo") ? "rinshan" : "chankan";
            default -> key;
        };
    }

    private Text labelOf(String key) {
        String word = key.replaceFirst(":.", "");
        return switch (word) {
            case "ron", "tsumo" -> family == Family.RIICHI ? Text.of(key).capitalized() : WORDS.say("key." + key);
            case "seat" -> family == Family.RIICHI ? windIn(key) : WORDS.say("key.seat", windIn(key));
            case "round" -> WORDS.say("key.round", windIn(key));
            case "flowers", "seasons" ->
                key.equals(NO_FLOWERS)
                        ? WORDS.say("key.no-flowers")
                        : WORDS.say("key.one-of-" + word, FLOWERS.indexOf(key) % 4 + 1);
            case "kong" -> WORDS.say(on.contains("tsumo") ? "key.replacement" : "key.robbed");
            case "+dora" -> WORDS.say("key.dora", count);
            case "+flower" -> WORDS.say("key.flowers", count);
            default -> WORDS.say("key." + key);
        };
    }

    private static Text windIn(String key) {
        return WORDS.say("honour." + (Math.max(SEATS.indexOf(key), ROUNDS.indexOf(key)) + 1));
    }
}
