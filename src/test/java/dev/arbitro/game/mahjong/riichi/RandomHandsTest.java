package dev.arbitro.game.mahjong.riichi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What must hold for any hand, tried on seeded ones. */
class RandomHandsTest {
    private static final int CAPTION = 1024;
    private static final List<String> FRAGMENTS = List.of(
            "123m", "55", "0p", "r5s", "z77", "EEE", "中", "🀇", "🀪", "+", "(", ")", "[", "]", ",", ":", " ", " ", " ",
            "pon", "chi:", "dora", "ura", "double", "riichi", "seat", "han", "fu", "3", "30", "yakuman", "/", "-", "İ",
            "r", "٣");

    @Property(seed = "1")
    void neitherOrderNorNotationChangesAResult(@ForAll long seed) {
        RiichiQuery query = Queries.of(new Dealer(seed).win());
        Random random = new Random(seed);
        List<String> words = new ArrayList<>();
        query.tiles().hand().concealed().forEach(tile -> words.add(respell(tile, random)));
        for (Meld meld : query.tiles().hand().melds()) {
            String tiles =
                    meld.tiles().stream().map(tile -> respell(tile, random)).collect(Collectors.joining(" "));
            words.add(meld.isOpen() ? "(" + tiles + ")" : "[" + tiles + "]");
        }
        words.add("+" + respell(query.tiles().tile(), random));
        for (String word : query.text().replaceFirst(".*\\+.. ", "").split(" ", -1)) {
            words.add(word.replace(":", random.nextBoolean() ? " " : "="));
        }
        Collections.shuffle(words, random);

        String shuffled = String.join(" ", words);
        assertThat(Scores.score(shuffled)).as(shuffled).isEqualTo(Scores.score(query.text()));
    }

    private static String respell(Tile tile, Random random) {
        String plain = tile.toString();
        if (tile.isRed()) {
            return random.nextBoolean() ? plain : "r5" + tile.suit().letter();
        }
        int unicode = switch (tile.suit()) {
            case CHARACTERS -> "🀇".codePointAt(0) + tile.rank() - 1;
            case CIRCLES -> "🀙".codePointAt(0) + tile.rank() - 1;
            case BAMBOO -> "🀐".codePointAt(0) + tile.rank() - 1;
            case HONOURS -> "🀀🀁🀂🀃🀆🀅🀄".codePointAt(2 * (tile.rank() - 1));
        };
        return List.of(plain, new StringBuilder(plain).reverse().toString(), Character.toString(unicode))
                .get(random.nextInt(3));
    }

    @Property(seed = "2")
    void theFuLinesAddUpToTheFigureThatIsPaid(@ForAll long seed) {
        String text = Queries.of(new Dealer(seed).win()).text();
        JsonNode answer = Player.ENGLISH.json("/riichi " + text);
        Assume.that(answer.has("fu"));
        int fu = answer.get("fu").asInt();

        int shown = Player.ENGLISH
                .readsInFull("/riichi " + text)
                .lines()
                .dropWhile(line -> !line.equals(fu + " fu"))
                .skip(1)
                .takeWhile(line -> Character.isDigit(line.charAt(0)))
                .mapToInt(line -> Integer.parseInt(line.substring(0, line.indexOf(' '))))
                .sum();
        String lookUp = "/points %s %d %s %s"
                .formatted(
                        answer.get("han"),
                        fu,
                        text.contains("tsumo") ? "tsumo" : "ron",
                        text.contains("seat:E") ? "dealer" : "");

        assertThat(shown).isEqualTo(fu);
        assertThat(Player.ENGLISH.json(lookUp).get("payments")).isEqualTo(answer.get("payments"));
    }

    @Property(tries = 40, seed = "3")
    void everyRiichiReplyAndEveryButtonWorks(@ForAll long seed, @ForAll boolean tileAssumed, @ForAll boolean italian) {
        Player player = italian ? Player.ITALIAN : Player.ENGLISH;
        RiichiQuery dealt = Queries.of(new Dealer(seed).win());
        String text = dealt.with(
                        new WinningHand(dealt.tiles().hand(), dealt.tiles().tile(), tileAssumed))
                .text();
        RenderedReply rendered = RenderedReply.withoutPicture(
                player.outcome("/riichi " + text).reply(), player.request().language());

        assertThat(Player.read(rendered).length()
                        + rendered.commandLine().orElse("").length())
                .isLessThan(CAPTION);

        for (RenderedReply.Button button :
                rendered.buttons().stream().flatMap(List::stream).toList()) {
            String pressed = Player.REFEREE
                    .amend(rendered.commandLine().orElseThrow(), button.change())
                    .orElseThrow();
            assertThat(player.error(pressed)).as(pressed).isIn("", "no-yaku");
            assertThat(Player.REFEREE.amend(pressed, button.change())).contains(pressed);
            assertThat(player.readsInFull(pressed)).isNotBlank();
        }
        showsEverything(player, "riichi", text);
    }

    @Property(tries = 25, seed = "4")
    void anyTilesAreWordedAndDrawn(@ForAll long seed, @ForAll boolean italian) {
        Player player = italian ? Player.ITALIAN : Player.ENGLISH;
        Dealer dealer = new Dealer(seed);
        int melds = Math.floorMod(seed, 5);
        for (int size : new int[] {Hand.WAITING, Hand.FULL}) {
            String hand = Notation.of(dealer.any(size - 3 * melds, melds, List.of(Suit.values())));
            showsEverything(player, "waits", hand);
            showsEverything(player, size == Hand.FULL ? "riichi" : "hand", hand);
            showsEverything(
                    player,
                    "mahjong",
                    Notation.digits(dealer.any(size, 0, List.of(Suit.BAMBOO)).concealed()));
        }
    }

    private static void showsEverything(Player player, String command, String text) {
        String line = "/" + command + " " + text;
        assertThat(player.readsInFull(line)).doesNotContain("{", "*");
        assertThat(player.sees(line).getHeight()).isBetween(100, 1100);
        String begun = text.substring(0, 1 + Math.floorMod(text.hashCode(), text.length()))
                .strip();
        assertThat(player.suggestions(command, begun)).isNotEmpty().allMatch(choice -> choice.startsWith(begun));
    }

    @Property(seed = "5")
    void anyJumbleGetsAnAnswerAndAnExampleThatWorks(@ForAll long seed) {
        Random random = new Random(seed);
        String text = random.ints(1 + random.nextInt(8), 0, FRAGMENTS.size())
                .mapToObj(FRAGMENTS::get)
                .collect(Collectors.joining());
        for (String command : List.of("mahjong", "riichi", "waits", "points", "hand")) {
            String line = "/" + command + " " + text;
            assertThat(Player.ITALIAN.readsInFull(line)).isNotBlank();
            assertThat(Player.ITALIAN.suggestions(command, text)).isNotNull();
            if (Player.ITALIAN.outcome(line) instanceof Refusal refusal) {
                assertThat(Player.ITALIAN.error(refusal.example().orElseThrow()))
                        .as(line)
                        .isEmpty();
            }
        }
    }
}
