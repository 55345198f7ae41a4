package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what happened at an open table, and refuses what its rules do not have. */
public final class PlayReader {
    private final EntryText text;
    private final Table table;
    private final Roster roster;

    public PlayReader(EntryText text, Table table) {
        this.text = text;
        this.table = table;
        this.roster = new Roster(table.setup().players());
    }

    /** A refusal that has no repair shows an entry of the same kind. */
    public ReadPlay read(Verb verb, HandScorer scorer, Language language) {
        try {
            return verb.isWin()
                    ? new WinReader(text, table, scorer, language).read(verb == Verb.TSUMO, takeRiichi())
                    : ReadPlay.of(playOf(verb));
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            throw refusal.withExample(refusal.example().orElseGet(() -> exampleOf(verb)))
                    .toException();
        }
    }

    /** An entry with the table's own players. */
    public String exampleOf(Verb verb) {
        String first = " " + table.setup().player(0).name();
        return "/table " + Ids.of(verb)
                + switch (verb) {
                    case RON -> first + " 3 30 from " + table.setup().player(1).name();
                    case TSUMO -> first + " 3 30";
                    case PENALTY -> first + " 10";
                    case DRAW, RIICHI, CHOMBO -> first;
                    default -> "";
                };
    }

    private Play playOf(Verb verb) {
        return switch (verb) {
            case RIICHI -> riichi();
            case DRAW -> draw();
            case ABORT -> abort();
            case CHOMBO -> chombo();
            case PENALTY -> penalty();
            case END -> end();
            default -> throw new IllegalArgumentException(verb + " is no play");
        };
    }

    /** For a verb that takes names only to tell which table is meant. */
    public void requireOnlyNames() {
        names(text.rest());
    }

    private Play end() {
        requireOnlyNames();
        return new Play.End();
    }

    private Play riichi() {
        List<Roster.Named> players = atLeastOne(names(text.rest()));
        players.forEach(this::requireStick);
        return new Play.Riichi(seatsOf(players));
    }

    private Set<Integer> takeRiichi() {
        List<NameList> lists = NameList.takeAll("riichi", text, roster);
        lists.forEach(list -> list.players().forEach(this::requireStick));
        return NameList.seatsIn(lists);
    }

    private void requireStick(Roster.Named player) {
        if (!table.state().canDeclareRiichi(player.seat(), table.rules())) {
            throw noStick(table, player.seat()).at(player.word().position()).toException();
        }
    }

    /** Refuses a riichi by a player who cannot pay for it. */
    public static Refusal noStick(Table table, int seat) {
        Text reason = WORDS.say(
                "riichi.poor",
                table.setup().name(seat),
                table.state().scores().of(seat),
                Names.of(table.rules().preset()));
        return Refusal.of(CommonError.CONTRADICTION, 0, reason);
    }

    private Play draw() {
        Set<Integer> riichi = takeRiichi();
        List<NameList> nagashi = NameList.takeAll("nagashi", text, roster);
        if (!nagashi.isEmpty() && !table.rules().has(TableRule.NAGASHI)) {
            Word word = nagashi.get(0).word();
            throw lacking(word, "rules.no-nagashi")
                    .withRepair(() -> Fix.dropping(word))
                    .toException();
        }
        return new Play.Draw(tenpai(), NameList.seatsIn(nagashi), riichi);
    }

    /** Those who are named, unless they are said to be noten. */
    private Set<Integer> tenpai() {
        Optional<Word> noten = takeWord("word.noten");
        if (takeWord("word.tenpai").isPresent() && noten.isPresent()) {
            throw ReadingWords.refusal(CommonError.BAD_OPTION, noten.get(), "draw.both")
                    .toException();
        }
        boolean saysNobody = takeWord("word.nobody").isPresent();
        List<Word> words = text.rest();
        boolean saysEveryone = words.size() == 1 && ReadingWords.isOneOf("word.everyone", words.get(0));
        boolean meansEveryone = saysEveryone || (words.isEmpty() && noten.isPresent() && !saysNobody);
        Set<Integer> named = meansEveryone ? Set.copyOf(table.setup().seats()) : seatsOf(names(words));
        return table.setup().seats().stream()
                .filter(seat -> named.contains(seat) == noten.isEmpty())
                .collect(Collectors.toSet());
    }

    private Optional<Word> takeWord(String key) {
        List<Word> found = text.rest().stream()
                .filter(word -> ReadingWords.isOneOf(key, word))
                .toList();
        found.forEach(text::take);
        return found.stream().findFirst();
    }

    private Play abort() {
        if (!table.rules().has(TableRule.ABORTS)) {
            throw lacking(text.end(), "rules.no-abort")
                    .withExample("/table draw " + table.reference())
                    .toException();
        }
        Set<Integer> riichi = takeRiichi();
        requireOnlyNames();
        return new Play.Abort(riichi);
    }

    /** The hand's sticks go back, so any that are named change nothing. */
    private Play chombo() {
        NameList.takeAll("riichi", text, roster);
        return new Play.Chombo(onlyName(text.rest()));
    }

    private Play penalty() {
        List<Word> words = text.rest();
        Optional<Word> figure = words.stream()
                .filter(word -> word.text().matches("[+-]?\\d[\\d.,]*k?"))
                .reduce((first, last) -> last);
        int seat = onlyName(
                words.stream().filter(word -> !figure.equals(Optional.of(word))).toList());
        Word typed = figure.orElseGet(text::end);
        int points = TableSettings.deduction(typed.text())
                .orElseThrow(() -> ReadingWords.refusal(CommonError.BAD_OPTION, typed, "penalty.figure")
                        .withRepairs(() -> Stream.of("10", "20")
                                .map(usual -> Fix.choice(
                                        Text.of(usual),
                                        Fix.replacing(typed, " " + usual).line()))
                                .toList())
                        .toException());
        return new Play.Penalty(seat, points);
    }

    private Refusal lacking(Word word, String key) {
        return ReadingWords.refusal(
                CommonError.CONTRADICTION, word, key, Names.of(table.rules().preset()));
    }

    private int onlyName(List<Word> words) {
        List<Roster.Named> players = atLeastOne(names(words));
        if (players.size() > 1) {
            Word second = players.get(1).word();
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, second, "player.one")
                    .withRepairs(() -> List.of(
                            Fix.keeping(players.get(0).word(), second),
                            Fix.keeping(second, players.get(0).word())))
                    .toException();
        }
        return players.get(0).seat();
    }

    private List<Roster.Named> atLeastOne(List<Roster.Named> players) {
        if (players.isEmpty()) {
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, text.end(), "player.missing")
                    .withRepairs(() -> roster.choices(name -> text.input().text() + " " + name))
                    .toException();
        }
        return players;
    }

    private List<Roster.Named> names(List<Word> words) {
        List<Roster.Named> players = new ArrayList<>();
        int index = 0;
        while (index < words.size()) {
            if (!roster.isNamedAt(words, index) && ReadingWords.isOneOf("word.and", words.get(index))) {
                index++;
            } else {
                Roster.Named player = roster.require(words, index);
                players.add(player);
                index += player.wordCount();
            }
        }
        return players;
    }

    private static Set<Integer> seatsOf(List<Roster.Named> players) {
        return players.stream().map(Roster.Named::seat).collect(Collectors.toSet());
    }
}
