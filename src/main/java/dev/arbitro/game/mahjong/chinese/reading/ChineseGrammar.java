package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.fan.FanName;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.reading.group.TileGrammar;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.reading.group.WayGrammar;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.NumberedRound;
import dev.arbitro.game.mahjong.reading.scan.tiles.TileLexer;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Kinds;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that can be said of one hand: the small grammars, in the order in which they get a term. It holds what they took. */
public final class ChineseGrammar {
    /** The number that the word "limit" stands for, which only the table's switches settle. */
    static final int THE_LIMIT = -1;

    private final Terms terms;
    private final House house;
    private final TileGrammar tiles;
    private final boolean hasTiles;
    private final WayGrammar way;
    private final SwitchGrammar switches;
    private final FlowerGrammar flowers;
    private final FanGrammar fan;
    private final Once<Integer> number = new Once<>();
    private final Once<Boolean> addsFlowers = new Once<>();

    /**
     * A grammar for one hand. It is made before any tiles are taken, since they decide how the rest is read.
     *
     * @param house the chat's or the game's, before any switch that the text has
     */
    public ChineseGrammar(Terms terms, Language language, House house, boolean mustHaveTiles) {
        this.terms = terms;
        this.house = house;
        tiles = new TileGrammar(terms, language);
        hasTiles = mustHaveTiles
                || tiles.tilesInLine() > windsNamed(terms.rest())
                || terms.rest().stream().anyMatch(ChineseGrammar::isBadTiles);
        switches = new SwitchGrammar(terms, house.family());
        flowers = new FlowerGrammar(terms, house.family());
        fan = new FanGrammar(terms, house, flowers);
        way = new WayGrammar(terms, hasTiles ? tiles::winningTile : () -> {}, this::isCountNext);
    }

    /** A scanner for a command that has these words of its own too. */
    public static Scanner scanner(Lexer... own) {
        Stream<Lexer> words = Stream.of(
                new TileLexer(ChineseWord.VOCABULARY),
                HandWord.VOCABULARY,
                ChineseWord.VOCABULARY,
                ChineseGrammar::fanAt,
                Switch.vocabulary(),
                Family.vocabulary());
        return new Scanner(Stream.concat(Stream.of(own), words).toArray(Lexer[]::new));
    }

    /** Takes one phrase at the cursor, if it is about the hand. */
    public boolean step() {
        return switches.step() || flowers.step() || denial() || (hasTiles ? stepInHand() : stepInValue());
    }

    /** Whether it has tiles, a number or a fan. */
    public boolean hasValue() {
        return !tiles.typed().pieces().isEmpty() || number.word().isPresent() || fan.namesAny();
    }

    private boolean stepInHand() {
        Term first = terms.peek();
        if (first.is(Tiles.class) || first.is(NumberedRound.class)) {
            return way.step() || (tiles.isMeantAsWord(first) && way.bareWind(true)) || tiles.step();
        }
        if (first.count() >= 0 && terms.peek(1).is(ChineseWord.POINTS)) {
            // The player's guess at the score, which the ruling gives.
            terms.take();
            return terms.take(ChineseWord.POINTS);
        }
        return way.step()
                || (!leadsTiles(first) && fan.step())
                || tiles.step()
                || way.flag(first, true)
                || tiles.refuseDigits();
    }

    /** "Concealed kong" and "last tile" are fan, unless the tiles that they name follow. */
    private boolean leadsTiles(Term word) {
        Term next = terms.peek(1);
        if (word.is(HandWord.WIN)) {
            return Tiles.oneIn(next).isPresent() && !word.word().text().contains("-") && terms.either();
        }
        return word.is(HandWord.class) && next.is(Tiles.class) && !next.isIdle() && terms.usually();
    }

    private boolean stepInValue() {
        Term first = terms.peek();
        if (terms.take(Common.PLUS) || terms.take(ChineseWord.PLUS) || terms.take(ChineseWord.INCLUDING)) {
            addsFlowers.set(!first.is(ChineseWord.INCLUDING), first.word());
            return true;
        }
        if (first.is(HandWord.TSUMO)) {
            way.step();
            if (!fan.named().isEmpty()) {
                fan.takePointsOf("self-drawn");
            }
            return true;
        }
        if (fan.step()) {
            // The wind or dragon in "seat wind east" only says which it was.
            if (Tiles.has(terms.peek(), Tiles.Form.NAME)
                    && !terms.peek(1).is(HandWord.class)
                    && namesHonourPung(terms.previous())) {
                terms.take();
            }
            return true;
        }
        return dragonPung() || size() || way.step() || way.flag(first, true) || terms.take(HandWord.WIN);
    }

    /** {@code red dragon pung}, {@code pung of red dragons}. */
    private boolean dragonPung() {
        Term first = terms.peek();
        Term second = terms.peek(1);
        if (!(isDragon(first) && isPung(second)) && !(isPung(first) && isDragon(second))) {
            return false;
        }
        terms.take(2);
        fan.add("dragon-pung", terms.since(first));
        return true;
    }

    /** {@code 12}, {@code 12 points}, or Hong Kong's {@code limit}. */
    private boolean size() {
        Term first = terms.peek();
        boolean isLimit = first.is(Switch.LIMIT) && !house.isMcr();
        if (first.count() < 0 && !isLimit) {
            return false;
        }
        terms.take();
        terms.take(ChineseWord.POINTS);
        if (number.word().isPresent()) {
            throw Options.unknown(terms.since(first)).toException();
        }
        return terms.says(ChineseWord.POINTS, first, number, isLimit ? THE_LIMIT : first.count());
    }

    /** {@code not self-drawn}, {@code why isn't it all chows?}. A negation that no grammar can apply is left, and refused. */
    private boolean denial() {
        Term first = terms.peek();
        return first.is(Common.NOT)
                && terms.tries(() -> {
                    terms.take();
                    terms.take(HandWord.I_AM);
                    if (terms.peek(1).is(FanName.class)) {
                        // Italian's "è" is scanned as "e".
                        terms.take(Common.AND);
                    }
                    boolean isFan =
                            terms.peek().is(FanName.class) && !terms.peek().is(HandWord.TSUMO);
                    return isFan ? fan.deny(first, hasTiles) : way.flag(first, false);
                });
    }

    private boolean isCountNext() {
        return flowers.numberLeads(0)
                || terms.peek(1).is(ChineseWord.POINTS)
                || terms.peek(1).is(FanName.class);
    }

    /** In "pung di draghi rossi" the dragon has a colour, so the words are a meld. */
    private static Optional<Term> fanAt(Characters text, int start) {
        return FanName.VOCABULARY
                .at(text, start)
                .filter(term -> !FanName.is(term, "dragon-pung")
                        || HandWord.VOCABULARY
                                .at(text, start)
                                .filter(ChineseGrammar::isPung)
                                .isEmpty()
                        || new TileLexer(ChineseWord.VOCABULARY)
                                .at(text, text.skip(term.end(), " "))
                                .filter(ChineseGrammar::isDragon)
                                .isEmpty());
    }

    /** The letter of {@code seat:S} is no tile. */
    private static long windsNamed(List<Term> terms) {
        return IntStream.range(1, terms.size())
                .filter(at ->
                        terms.get(at - 1).is(HandWord.SEAT) || terms.get(at - 1).is(HandWord.ROUND))
                .mapToObj(terms::get)
                .filter(term -> !term.isIdle()
                        && term.as(Tiles.class)
                                .filter(found ->
                                        found.isNotation() && found.tiles().size() == 1)
                                .isPresent())
                .count();
    }

    private static boolean isBadTiles(Term term) {
        return term.is(Fault.class) || (term.is(Common.DIGITS) && term.word().length() > 4);
    }

    private static boolean namesHonourPung(Term term) {
        return Stream.of("seat-wind", "prevalent-wind", "dragon-pung").anyMatch(id -> FanName.is(term, id));
    }

    private static boolean isPung(Term term) {
        return term.is(HandWord.PON) || term.is(HandWord.TRIPLET);
    }

    private static boolean isDragon(Term term) {
        return Tiles.has(term, Tiles.Form.NAME)
                && Tiles.oneIn(term).filter(tile -> tile.isIn(Kinds.DRAGONS)).isPresent();
    }

    Input input() {
        return terms.input();
    }

    House house() {
        return house;
    }

    boolean hasTiles() {
        return hasTiles;
    }

    public TypedTiles tiles() {
        return tiles.typed();
    }

    public WayGrammar way() {
        return way;
    }

    SwitchGrammar switches() {
        return switches;
    }

    FlowerGrammar flowers() {
        return flowers;
    }

    FanGrammar fan() {
        return fan;
    }

    /** It is {@link #THE_LIMIT} for that word. */
    Once<Integer> number() {
        return number;
    }

    /** Whether the flowers come on top of the number, if the text says. */
    Optional<Boolean> addsFlowers() {
        return addsFlowers.get();
    }
}
