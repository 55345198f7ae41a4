package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.query.RuleChoice;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.table.GameLength;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TablePreset;
import dev.arbitro.game.mahjong.rules.table.Uma;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningOption;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import dev.arbitro.game.mahjong.wording.Names;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The options typed after {@code start} or {@code result}, over the chat's settings.
 *
 * @param figures as in {@link Opening#figures}
 */
record StartOptions(String line, Map<String, Once<String>> typed, Map<OpeningWord, Word> figures, Settings chat) {

    /** Refuses an option of another family. */
    TableSetup setup(List<Participant> players, LocalDate day) {
        Family family = typed(Family.SETTING).orElseGet(() -> Family.of(chat));
        figures.forEach((key, figure) -> {
            if (family != Family.RIICHI && key != OpeningWord.ROUND) {
                throw refused(CommonError.BAD_OPTION, figure, "start.foreign", Text.code(Ids.of(key)), family.title());
            }
        });
        typed.forEach((key, option) -> {
            Word word = option.word().orElseThrow();
            if (!OpeningOption.fits(key, family)) {
                throw refused(CommonError.BAD_OPTION, word, "start.foreign", word.quoted(), family.title());
            }
        });
        Scoresheet sheet = family == Family.RIICHI ? riichi(players.size()) : chinese(family, players.size());
        return new TableSetup(players, sheet, find(TableSettings.LOCKED).equals(Optional.of(HouseSwitch.ON)), day);
    }

    private ChineseSheet chinese(Family family, int players) {
        if (players != SheetRules.PLAYERS) {
            throw refused(ScoreError.PLAYER_COUNT, "start.four", family.title(), players);
        }
        Map<String, String> switches = new HashMap<>();
        for (Switch point : Switch.of(family)) {
            find(point.setting()).ifPresent(id -> switches.put(point.setting().key(), id));
        }
        ChineseSheet sheet = ChineseSheet.of(family, new Settings(switches));
        int minimum = sheet.house().number(Switch.MIN);
        int limit = sheet.house().number(Switch.LIMIT);
        if (minimum > limit) {
            Text reason = ChineseWords.WORDS.say("switch.above-limit", minimum, limit);
            throw Refusal.of(CommonError.CONTRADICTION, Integer.MAX_VALUE, reason)
                    .toException();
        }
        return sheet;
    }

    private RiichiSheet riichi(int players) {
        RulePreset preset = find(RuleChoice.SETTING).orElse(RulePreset.TENHOU);
        GameRules rules = new GameRules(
                preset,
                stakes(preset, players),
                find(TableSettings.LENGTH).orElse(GameLength.SOUTH),
                find(TableSettings.CHOMBO).orElse(TablePreset.of(preset).chombo()));
        Map<String, String> switches = new HashMap<>();
        for (Setting<HouseSwitch> setting : OpeningOption.SWITCHES) {
            find(setting).ifPresent(position -> switches.put(setting.key(), Ids.of(position)));
        }
        return new RiichiSheet(rules, new Settings(switches));
    }

    /** A start moves the return and the target with it, and a return moves the target. */
    private Stakes stakes(RulePreset preset, int players) {
        Stakes usual = TablePreset.of(preset).stakesFor(players).orElseThrow(() -> noSanma(preset));
        Optional<Integer> ownStart = find(TableSettings.START);
        int start = ownStart.orElse(usual.start());
        Optional<Integer> ownReturn = returnByOka(start, players)
                .or(() -> typed(TableSettings.RETURN))
                .or(() -> typed(TableSettings.START))
                .or(() -> chat.find(TableSettings.RETURN))
                .or(() -> ownStart);
        int returnScore = ownReturn.orElse(usual.returnScore());
        if (returnScore < start) {
            throw refused(CommonError.CONTRADICTION, "start.return", returnScore, start);
        }
        return new Stakes(
                start,
                returnScore,
                ownReturn.orElse(usual.target()),
                uma(players).orElse(usual.uma()));
    }

    /** An oka is another way to say the return. */
    private Optional<Integer> returnByOka(int start, int players) {
        Word oka = figures.get(OpeningWord.OKA);
        if (oka == null) {
            return Optional.empty();
        }
        int points = (oka.text().equals("0") ? Optional.of(0) : TableSettings.deduction(oka.text()))
                .filter(figure -> figure % (ScoreList.SMALLEST_STICK * players) == 0)
                .orElseThrow(() -> Options.badValue("oka", oka, WORDS.say("expected.oka", players))
                        .toException());
        int returnScore = start + points / players;
        if (typed(TableSettings.RETURN).orElse(returnScore) != returnScore) {
            throw Options.contradiction(wordOf(TableSettings.RETURN).orElseThrow(), oka)
                    .toException();
        }
        return Optional.of(returnScore);
    }

    /** A chat's uma for another number of players gives way to the rule set's. */
    private Optional<Uma> uma(int players) {
        Optional<Uma> fitted = find(TableSettings.UMA).flatMap(uma -> uma.fittedTo(players));
        Optional<Word> word = wordOf(TableSettings.UMA);
        if (fitted.isEmpty() && word.isPresent()) {
            throw refused(
                    CommonError.CONTRADICTION,
                    word.get(),
                    "start.uma",
                    word.get().quoted(),
                    players);
        }
        return fitted;
    }

    /** The rule set may be the chat's. */
    private RefusalException noSanma(RulePreset preset) {
        Word word = wordOf(RuleChoice.SETTING).orElse(new Word(line, line.length(), line.length()));
        return refusal(CommonError.CONTRADICTION, "start.sanma", Names.of(preset))
                .at(word.position())
                .withRepair(() -> Fix.replacing(word, " rules:tenhou"))
                .toException();
    }

    private <T> Optional<T> find(Setting<T> setting) {
        return typed(setting).or(() -> chat.find(setting));
    }

    private <T> Optional<T> typed(Setting<T> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::get).flatMap(setting.reader());
    }

    private Optional<Word> wordOf(Setting<?> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::word);
    }
}
