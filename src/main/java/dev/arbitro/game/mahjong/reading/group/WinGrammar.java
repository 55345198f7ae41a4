package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.RuleSetName;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.NumberedRound;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import java.util.Optional;
import java.util.stream.Stream;

/** All that can be said of one riichi hand: the small grammars, in the order in which they get a term. It holds what they took. */
public final class WinGrammar {
    /** Fewer tiles may be something else, as in {@code 3h 30f}. */
    private static final int MIN_TILES = 5;

    /** What the text is about. */
    public enum Subject {
        /** A winning hand by its tiles. */
        HAND,
        /** A hand that has not won, and so has no yaku or size yet. */
        WAITING_HAND,
        /** A win by its han and fu, limit or yaku. */
        VALUE
    }

    private final Terms terms;
    private final Subject subject;
    private final TileGrammar tiles;
    private final WayGrammar way;
    private final RulesGrammar rules;
    private final CountGrammar counts;
    private final ShownGrammar shown;
    private final YakuGrammar yaku;
    private final AsideGrammar asides;
    private final WhoseGrammar whose;

    /** For a sentence that gives either the tiles or the value. It is made before any tiles are taken. */
    public WinGrammar(Terms terms, Language language) {
        this(
                terms,
                language,
                new RunGrammar(terms, language).tilesInLine() >= MIN_TILES ? Subject.HAND : Subject.VALUE);
    }

    public WinGrammar(Terms terms, Language language, Subject subject) {
        this.terms = terms;
        this.subject = subject;
        tiles = new TileGrammar(terms, language);
        rules = new RulesGrammar(terms);
        counts = new CountGrammar(terms, subject != Subject.WAITING_HAND);
        way = new WayGrammar(terms, this::winningTile, counts::numberLeads);
        shown = new ShownGrammar(terms, tiles);
        yaku = new YakuGrammar(terms);
        whose = new WhoseGrammar(terms, hasTiles(), way);
        asides = new AsideGrammar(terms, hasTiles(), tiles.typed(), way, counts, yaku);
    }

    /** Takes one phrase at the cursor, if it is about the win. */
    public boolean step() {
        Term first = terms.peek();
        // Several tiles in one piece can be nothing else.
        if (first.meanings().size() == 1
                && first.meanings().get(0) instanceof Tiles run
                && run.tiles().size() > 1) {
            return hasTiles() && tiles.step();
        }
        if (first.is(HandWord.TSUMO) && !isDeniedAfter()) {
            // "Menzen tsumo" is a yaku too.
            yaku.name(first);
        }
        boolean mayBeRiichiWord = first.is(RiichiWord.class) || first.is(RuleSetName.class) || first.is(Common.NOT);
        // With tiles, a bare "tenhou" is the yakuman.
        boolean isYakuman = mayBeRiichiWord
                && hasTiles()
                && first.is(RiichiWord.TENHOU)
                && !(terms.peek(1).is(RiichiWord.RULES) && !terms.peek(1).isKey());
        return (mayBeRiichiWord && ((!isYakuman && rules.step()) || counts.afterArticle()))
                || denial()
                || confirmation()
                || whose.step()
                || (subject == Subject.WAITING_HAND && asides.askedTile(tiles.tilesInLine()))
                || way.step()
                || asides.wRiichi()
                || (mayBeRiichiWord && (yaku.condition(first, true) || asides.lastOfWall()))
                || (hasTiles() ? stepInHand() : stepInValue());
    }

    /** Takes one tile at the cursor as the winning one, after a word such as {@code ron}. */
    public boolean winningTile() {
        return hasTiles() && tiles.winningTile();
    }

    private boolean stepInHand() {
        Term first = terms.peek();
        if (first.is(Tiles.class) || first.is(NumberedRound.class)) {
            return shown.tileFirst()
                    || asides.remarkOnHeldTiles()
                    || asides.redAfterFive()
                    || (tiles.isMeantAsWord(first) && (way.bareWind(true) || takeYaku() || asides.redFive()))
                    || tiles.step();
        }
        boolean isSuitless = subject == Subject.WAITING_HAND && tiles.tilesInLine() == 0;
        return shown.step()
                || counts.step()
                || tiles.step()
                || takeYaku()
                || way.flag(first, true)
                || yaku.takeSwitchedOff()
                || (subject == Subject.HAND && way.discardedTile())
                || (isSuitless ? tiles.takeDigitsAs(Suit.CHARACTERS) : tiles.refuseDigits());
    }

    private boolean stepInValue() {
        return counts.step()
                || counts.bareSize()
                || takeYaku()
                || way.bareWind(false)
                || way.flag(terms.peek(), true)
                || terms.take(HandWord.WIN)
                || TileGrammar.takeDash(terms);
    }

    private boolean takeYaku() {
        Term first = terms.peek();
        if (subject == Subject.WAITING_HAND || !yaku.name(first)) {
            return false;
        }
        terms.take();
        if (first.is(RiichiWord.OPEN_TANYAO)) {
            way.open().set(true, first.word());
        }
        return true;
    }

    /** {@code no riichi}, {@code non sono est}, {@code ippatsu:no}. A negation that no grammar can apply is left, and refused. */
    private boolean denial() {
        Term first = terms.peek();
        if (!first.is(Common.NOT) && !isDeniedAfter()) {
            return false;
        }
        return terms.tries(() -> {
            boolean leads = terms.take(Common.NOT);
            terms.take(HandWord.I_AM);
            boolean applies =
                    way.flag(first, false) || yaku.condition(first, false) || counts.deny(first) || denyYaku(first);
            return applies && (leads || terms.take(RiichiWord.NO));
        });
    }

    /** In {@code riichi no ippatsu} and {@code ron off west}, the word is not about the one before it. */
    private boolean isDeniedAfter() {
        Term after = terms.peek(1);
        return after.is(RiichiWord.NO)
                && (terms.peek().isKey()
                        || (!after.is(HandWord.FROM)
                                && (!after.is(Common.NOT)
                                        || terms.peek(2).isSilent()
                                        || terms.peek(2).is(Common.COMMA))));
    }

    /** With tiles, "isn't that pinfu?" asks about the yaku. With none, a yaku that is denied adds nothing. */
    private boolean denyYaku(Term first) {
        if (hasTiles()) {
            return terms.input().isQuestion() && takeYaku();
        }
        Optional<YakuName> name =
                terms.take(YakuName.class).filter(found -> !yaku.named().containsKey(found.yaku()));
        name.ifPresent(found -> terms.says(found, terms.since(first)));
        return name.isPresent();
    }

    /** {@code riichi:yes}. */
    private boolean confirmation() {
        Term first = terms.peek();
        return terms.peek(1).is(RiichiWord.YES)
                && (first.isKey() || !terms.peek(1).is(HandWord.ON))
                && (way.flag(first, true) || yaku.condition(first, true))
                && terms.take(RiichiWord.YES);
    }

    public boolean hasTiles() {
        return subject != Subject.VALUE;
    }

    /** Whether it has tiles, a size, a yaku or dora. */
    public boolean hasValue() {
        return !tiles.typed().pieces().isEmpty()
                || !counts.numbers().isEmpty()
                || counts.limit().word().isPresent()
                || !yaku.named().isEmpty()
                || !yaku.claims().isEmpty()
                || Stream.of(RiichiWord.values())
                        .anyMatch(word -> (word.addsHan() || word.isSize())
                                && counts.of(word).word().isPresent());
    }

    /** As said, or as a condition such as haitei implies. */
    public Optional<Boolean> isTsumo() {
        Claims claims = Claims.of(yaku.claims().keySet().toArray(Claim[]::new));
        return way.tsumo()
                .get()
                .or(() -> claims.hasAny(Claims.SELF_DRAWN.with(Claims.DEALT_IN))
                        ? Optional.of(claims.hasAny(Claims.SELF_DRAWN))
                        : Optional.empty());
    }

    public Input input() {
        return terms.input();
    }

    public TypedTiles tiles() {
        return tiles.typed();
    }

    public WayGrammar way() {
        return way;
    }

    public RulesGrammar rules() {
        return rules;
    }

    public CountGrammar counts() {
        return counts;
    }

    public ShownGrammar shown() {
        return shown;
    }

    public YakuGrammar yaku() {
        return yaku;
    }
}
