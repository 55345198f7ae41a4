package dev.arbitro.game.mahjong.chinese.reading;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.AtSheet;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.fourteen.FourteenTiles;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.reading.check.CopyLimit;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.reading.group.WayGrammar;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Contradiction;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Makes what a grammar took into what the text asks, with what a score sheet adds. It refuses words that cannot all be true. */
public final class CheckedHand {
    private static final int MAX_NUMBER = 400;

    private static final Set<String> SET_NAMES = Set.of("chow", "pung", "pong", "kong");

    private final ChineseGrammar parts;
    private final Input input;
    private final Map<Circumstance, Word> ways = new EnumMap<>(Circumstance.class);
    private final Said said;

    public CheckedHand(ChineseGrammar parts, Optional<AtSheet> at) {
        this.parts = parts;
        input = parts.input();
        new CopyLimit(true, Players.FOUR).take(parts.tiles());
        House house = parts.switches().over(parts.house());
        WayGrammar way = parts.way();
        ways.putAll(parts.fan().circumstances());
        way.tsumo()
                .get()
                .ifPresent(drawn -> ways.put(wayOf(drawn), way.tsumo().word().orElseThrow()));
        Optional<Wind> seat = seat(way);
        at.ifPresent(sheet -> {
            parts.switches().against(sheet.house()).ifPresent(CheckedHand::refuseAtSheet);
            agree(way.seat(), sheet.seat());
            agree(way.dealer(), sheet.seat() == Wind.EAST);
            agree(way.round(), sheet.round());
            ways.forEach((circumstance, word) -> {
                if (circumstance.contradicts(wayOf(sheet.selfDrawn()))) {
                    refuseAtSheet(word);
                }
            });
            ways.putIfAbsent(wayOf(sheet.selfDrawn()), new Word(input.text(), input.end(), input.end()));
        });
        Word last = house.isMcr() ? null : ways.remove(Circumstance.LAST_COPY);
        if (last != null) {
            ways.put(
                    ways.keySet().stream().anyMatch(Circumstance::isDraw)
                            ? Circumstance.LAST_DRAW
                            : Circumstance.LAST_DISCARD,
                    last);
        }
        Contradiction.among(ways.keySet()).ifPresent(found -> refuse(found, false));
        said = new Said(
                house,
                Set.copyOf(ways.keySet()),
                at.map(AtSheet::seat).or(() -> seat),
                at.map(AtSheet::round).or(way.round()::get),
                parts.flowers().flowers(),
                withDragonsCounted(house, parts.fan().named()));
    }

    /** A win by its tiles or its value; or, for thirteen tiles that are not said to have won, their waits. */
    public Asked any() {
        boolean isWaiting = parts.tiles().size() == Hand.WAITING
                && parts.tiles().winningTile().isEmpty()
                && ways.isEmpty()
                && said.named().isEmpty();
        return isWaiting ? waiting() : win();
    }

    /** A win by its tiles or its value. */
    public Asked win() {
        return parts.hasTiles() ? won() : announced();
    }

    public Asked.Waiting waiting() {
        Hand hand = plain(parts.tiles().all());
        if (hand.size() > Hand.FULL || hand.size() % 3 == 0) {
            throw TextFaults.wrongCount(input, "count.waits", hand).toException();
        }
        said.named().keySet().stream()
                .filter(pattern -> !(pattern instanceof Faan faan && faan.isAboutFlowers()))
                .flatMap(pattern -> parts.fan().wordFor(pattern).stream())
                .findFirst()
                .ifPresent(word -> {
                    throw TextFaults.withdrawable(CommonError.BAD_OPTION, word, "fan.waiting")
                            .toException();
                });
        parts.way().requireOpenAs(hand);
        // Both ways to win are shown, and "discard" is often only a word of the question.
        Set<Circumstance> others = new HashSet<>(said.circumstances());
        others.remove(Circumstance.DISCARD);
        return new Asked.Waiting(hand, parts.tiles().sets(), said.with(others));
    }

    private Asked.Won won() {
        TypedSets sets = parts.tiles().sets();
        WinningHand tiles = new FourteenTiles(
                        input, said.house().family(), tried -> new Asked.Won(tried, sets, said, false))
                .of(plain(parts.tiles().hand()), parts.tiles().winningTile().map(Tile::kind));
        Asked.Won won = new Asked.Won(tiles, sets, said, meldsMatter(tiles));
        parts.way().requireOpenAs(tiles.hand());
        Contradiction.in(won.win()).ifPresent(found -> refuse(found, tiles.isTileAssumed()));
        return won;
    }

    /** Whether the hand would be worth something else if the sets that were only taken as melded were concealed. */
    private boolean meldsMatter(WinningHand tiles) {
        List<Meld> assumed = assumedMelds();
        if (assumed.isEmpty() || assumed.stream().anyMatch(meld -> meld.tiles().size() == Tile.COPIES)) {
            return !assumed.isEmpty();
        }
        List<Tile> concealed = new ArrayList<>(tiles.hand().concealed());
        List<Meld> melds = new ArrayList<>(tiles.hand().melds());
        assumed.stream().filter(melds::remove).forEach(meld -> concealed.addAll(meld.tiles()));
        return !pointsOf(tiles.hand(), tiles.tile()).equals(pointsOf(new Hand(concealed, melds), tiles.tile()));
    }

    private Optional<Integer> pointsOf(Hand hand, Tile winning) {
        return said.rules()
                .score(new Win(hand, winning, said.situation()))
                .map(score -> score.tally().points());
    }

    /** In these games "pung" and "chow" are also the names of sets that are concealed. */
    private List<Meld> assumedMelds() {
        List<Meld> assumed = new ArrayList<>();
        for (Piece piece : parts.tiles().pieces()) {
            List<String> words = List.of(piece.word().lower().split("[ :]+", -1));
            if (piece instanceof Piece.Melded melded
                    && melded.meld().isOpen()
                    && words.stream().anyMatch(SET_NAMES::contains)
                    && words.stream()
                            .noneMatch(
                                    word -> HandWord.VOCABULARY.meaningsOf(word).contains(HandWord.OPEN))) {
                assumed.add(melded.meld());
            }
        }
        return assumed;
    }

    private Asked.Announced announced() {
        Map<Pattern, Integer> named = new LinkedHashMap<>(said.named());
        if (parts.way().open().is(false)) {
            named.put(said.house().pattern("concealed-hand").orElseThrow(), 1);
        }
        Said all = new Said(said.house(), said.circumstances(), said.seat(), said.round(), said.flowers(), named);
        if (!all.saysHowItWon() && named.containsKey(Fan.FULLY_CONCEALED_HAND)) {
            all = all.wonBy(true);
        }
        if (!said.house().isMcr() && said.flowers().count() > 0) {
            Word word = parts.flowers().word().orElseThrow();
            throw TextFaults.of(CommonError.BAD_OPTION, word, "flowers.announced")
                    .toException();
        }
        Asked.Announced byName = new Asked.Announced(OptionalInt.empty(), all);
        boolean namesFan = !named.isEmpty()
                || parts.fan().namesAny()
                || (!said.house().isMcr() && said.flowers().inPlay());
        if (!namesFan) {
            return byNumber();
        }
        checkNamed(byName);
        return byName;
    }

    private void checkNamed(Asked.Announced announced) {
        Rules rules = said.rules();
        if (announced.patterns().containsKey(Faan.SEVEN_PAIRS)
                && said.house().choice(Switch.SEVEN_PAIRS).equals("off")) {
            throw Refusal.of(MahjongError.INCOMPLETE_HAND, input.end(), WORDS.say("incomplete.seven-pairs"))
                    .withRepair(() -> Fix.choice(
                            WORDS.say("button.seven-pairs"),
                            announced
                                    .with(announced.said().with(said.house().with(Switch.SEVEN_PAIRS, "on")))
                                    .line()))
                    .toException();
        }
        List<Pattern> clash = rules.clash(announced.patterns(), announced.said().situation());

        if (!clash.isEmpty()) {
            Text way = ChineseWords.way(announced.said().situation().isSelfDrawn());
            Text reason = WORDS.say(clash.size() > 1 ? "fan.clash" : "fan.clash-way", ChineseWords.names(clash), way);
            throw Refusal.of(CommonError.CONTRADICTION, input.end(), reason)
                    .withRepairs(() -> TextFaults.without(clash.stream()
                            .flatMap(pattern -> parts.fan().wordFor(pattern).stream())
                            .toArray(Word[]::new)))
                    .toException();
        }
        if (parts.way().open().is(true)
                && announced.patterns().keySet().stream()
                        .anyMatch(pattern -> ChineseWords.id(pattern).endsWith("concealed-hand"))) {
            Word word = parts.way().open().word().orElseThrow();
            throw TextFaults.withdrawable(CommonError.CONTRADICTION, word, "fan.open")
                    .toException();
        }
        Tally tally = announced.tally();
        List<Integer> sums = List.of(tally.points(), tally.towardMinimum(), tally.sum());
        boolean isAtLimit = tally.points() >= said.house().number(Switch.LIMIT);
        Optional<Word> wrong = parts.number()
                .wordIf(number -> number == ChineseGrammar.THE_LIMIT ? !isAtLimit : !sums.contains(number));
        if (wrong.isPresent()) {
            Text size = ChineseWords.size(said.house(), tally.points());
            throw TextFaults.withdrawable(CommonError.CONTRADICTION, wrong.get(), "fan.other-total", size)
                    .toException();
        }
    }

    private Asked.Announced byNumber() {
        Text missing = WORDS.say("value.missing." + said.house().family().id());
        int typed = parts.number()
                .get()
                .orElseThrow(() -> Refusal.of(MahjongError.TILE_COUNT, input.end(), missing)
                        .toException());
        int number = typed == ChineseGrammar.THE_LIMIT ? said.house().number(Switch.LIMIT) : typed;
        Word word = parts.number().word().orElseThrow();
        int flowers = said.flowers().count();
        if (number > MAX_NUMBER) {
            throw TextFaults.of(CommonError.BAD_OPTION, word, "value.too-high").toException();
        }
        Asked.Announced added = new Asked.Announced(OptionalInt.of(number), said);
        if (flowers == 0 || parts.addsFlowers().orElse(number < flowers)) {
            return added;
        }
        Asked.Announced included = new Asked.Announced(OptionalInt.of(Math.max(number - flowers, 0)), said);
        if (parts.addsFlowers().isPresent()) {
            return included;
        }
        throw Refusal.of(CommonError.AMBIGUOUS, word.position(), WORDS.say("value.with-flowers", number, flowers))
                .withRepairs(() -> Stream.of(added, included)
                        .map(choice -> Fix.choice(
                                ChineseWords.size(said.house(), choice.tally().points()), choice.line()))
                        .toList())
                .toException();
    }

    /** Two or three dragon pungs that are named one by one are the pattern that the family has for them. */
    private static Map<Pattern, Integer> withDragonsCounted(House house, Map<Pattern, Integer> named) {
        Map<Pattern, Integer> counted = new LinkedHashMap<>(named);
        Pattern single = house.pattern("dragon-pung").orElseThrow();
        int dragons = named.getOrDefault(single, 0);
        if (dragons > single.maxTimes()) {
            counted.remove(single);
            counted.put(
                    house.pattern(dragons == 3 ? "big-three-dragons" : "two-dragon-pungs")
                            .orElseThrow(),
                    1);
        }
        return counted;
    }

    private Optional<Wind> seat(WayGrammar way) {
        Optional<Boolean> deals = way.dealer().get();
        Optional<Wind> seat = way.seat().get();
        if (deals.isPresent() && seat.isPresent() && deals.get() != (seat.get() == Wind.EAST)) {
            throw Options.contradiction(
                            way.seat().word().orElseThrow(), way.dealer().word().orElseThrow())
                    .toException();
        }
        if (deals.equals(Optional.of(false)) && ways.containsKey(Circumstance.FIRST_DRAW)) {
            refuse(new Contradiction(Contradiction.Cause.NOT_DEALER, List.of(Circumstance.FIRST_DRAW)), false);
        }
        return deals.orElse(false) ? Optional.of(Wind.EAST) : seat;
    }

    private void refuse(Contradiction found, boolean isTileAssumed) {
        List<Word> words = found.parties().stream()
                .flatMap(party -> Stream.ofNullable(ways.get(party)))
                .sorted(Comparator.comparingInt(Word::position))
                .toList();
        if (words.size() > 1) {
            throw Options.contradiction(words.get(0), words.get(1)).toException();
        }
        Word word = words.get(0);
        Refusal refusal = TextFaults.withdrawable(
                        CommonError.CONTRADICTION, word, "contradiction." + Ids.of(found.cause()))
                .at(input.end());
        boolean isAboutTile =
                found.cause() == Contradiction.Cause.COPY_HELD || found.cause() == Contradiction.Cause.COPY_CONCEALED;
        throw (isAboutTile && isTileAssumed
                        ? refusal.withAdvice(TextFaults.WORDS.say("requirement.assumed-tile"))
                        : refusal)
                .toException();
    }

    private static <T> void agree(Once<T> typed, T known) {
        typed.wordIf(value -> !value.equals(known)).ifPresent(CheckedHand::refuseAtSheet);
    }

    private static void refuseAtSheet(Word word) {
        throw TextFaults.notAtTable(word).toException();
    }

    private static Circumstance wayOf(boolean selfDrawn) {
        return selfDrawn ? Circumstance.SELF_DRAWN : Circumstance.DISCARD;
    }

    /** These games have no red fives, so one that was typed is a plain five. */
    private static Hand plain(Hand hand) {
        return new Hand(
                hand.concealed().stream().map(Tile::kind).toList(),
                hand.melds().stream()
                        .map(meld -> new Meld(meld.call(), meld.group().tiles()))
                        .toList());
    }
}
