package dev.arbitro.game.mahjong.table.reading.check;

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
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.rules.chinese.Sheet;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.table.GameLength;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TablePreset;
import dev.arbitro.game.mahjong.rules.table.Uma;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningOption;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import dev.arbitro.game.mahjong.wording.Names;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The options typed after {@code start} or {@code result}, over the chat's settings.
 *
 * @param end where a fault stands that no typed option caused
 */
record StartOptions(Map<String, Once<String>> typed, Settings chat, LocalDate day, Word end) {

    Family family() {
        return typed(Family.SETTING).orElseGet(() -> Family.of(chat));
    }

    /** Refuses an option of another family. */
    TableSetup setup(List<Participant> players) {
        Family family = family();
        typed.forEach((key, option) -> option.word()
                .filter(word -> !OpeningOption.fits(key, family))
                .ifPresent(word -> {
                    throw foreign(word);
                }));
        boolean isLocked = find(TableSettings.LOCKED).equals(Optional.of(HouseSwitch.ON));
        return new TableSetup(
                players,
                family == Family.RIICHI ? riichi(players.size()) : chinese(family, players.size()),
                isLocked,
                day);
    }

    private RefusalException foreign(Word word) {
        return ReadingWords.refusal(CommonError.BAD_OPTION, word, "start.foreign", word.quoted(), family().title())
                .toException();
    }

    private ChineseSheet chinese(Family family, int players) {
        if (players != Sheet.PLAYERS) {
            throw ReadingWords.refusal(ScoreError.PLAYER_COUNT, end, "start.four", family.title(), players)
                    .toException();
        }
        Map<String, String> switches = new HashMap<>();
        Switch.of(family)
                .forEach(point -> find(point.setting())
                        .ifPresent(id -> switches.put(point.setting().key(), id)));
        ChineseSheet sheet = ChineseSheet.of(family, new Settings(switches));
        int minimum = sheet.house().number(Switch.MIN);
        int limit = sheet.house().number(Switch.LIMIT);
        if (minimum > limit) {
            throw Refusal.of(
                            CommonError.CONTRADICTION,
                            end.position(),
                            ChineseWords.WORDS.say("switch.above-limit", minimum, limit))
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

    /** An oka is another way to say the return. */
    StartOptions withOka(Word oka, List<Participant> players) {
        int points = (oka.text().equals("0") ? Optional.of(0) : TableSettings.deduction(oka.text()))
                .filter(figure -> figure % (ScoreList.SMALLEST_STICK * players.size()) == 0)
                .orElseThrow(() -> Options.badValue("oka", oka, ReadingWords.WORDS.say("expected.oka", players.size()))
                        .toException());
        int returnScore = riichi(players.size()).rules().stakes().start() + points / players.size();
        Map<String, Once<String>> all = new HashMap<>(typed);
        all.computeIfAbsent(TableSettings.RETURN.key(), unused -> new Once<>()).set(Integer.toString(returnScore), oka);
        return new StartOptions(all, chat, day, end);
    }

    /** A start moves the return and the target with it, and a return moves the target. */
    private Stakes stakes(RulePreset preset, int players) {
        Stakes usual = TablePreset.of(preset)
                .stakesFor(players)
                .orElseThrow(() -> noSanma(preset).toException());
        Optional<Integer> start = find(TableSettings.START);
        Optional<Integer> returnScore = typed(TableSettings.RETURN)
                .or(() -> typed(TableSettings.START))
                .or(() -> chat.find(TableSettings.RETURN))
                .or(() -> start);
        Stakes stakes = new Stakes(
                start.orElse(usual.start()),
                returnScore.orElse(usual.returnScore()),
                returnScore.orElse(usual.target()),
                uma(players).orElse(usual.uma()));
        if (stakes.returnScore() < stakes.start()) {
            Word word = wordOf(TableSettings.RETURN);
            throw ReadingWords.refusal(
                            CommonError.CONTRADICTION, word, "start.return", stakes.returnScore(), stakes.start())
                    .toException();
        }
        return stakes;
    }

    /** A chat's uma for another number of players gives way to the rule set's. */
    private Optional<Uma> uma(int players) {
        Optional<Uma> fitted = find(TableSettings.UMA).flatMap(uma -> uma.fittedTo(players));
        if (fitted.isEmpty() && typed(TableSettings.UMA).isPresent()) {
            Word word = wordOf(TableSettings.UMA);
            throw ReadingWords.refusal(CommonError.CONTRADICTION, word, "start.uma", word.quoted(), players)
                    .toException();
        }
        return fitted;
    }

    private Refusal noSanma(RulePreset preset) {
        Word word = wordOf(RuleChoice.SETTING);
        return ReadingWords.refusal(CommonError.CONTRADICTION, word, "start.sanma", Names.of(preset))
                .withRepair(() -> Fix.replacing(word, " rules:tenhou"));
    }

    private <T> Optional<T> find(Setting<T> setting) {
        return typed(setting).or(() -> chat.find(setting));
    }

    private <T> Optional<T> typed(Setting<T> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::get).flatMap(setting.reader());
    }

    private Word wordOf(Setting<?> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::word).orElseGet(() -> end);
    }
}
