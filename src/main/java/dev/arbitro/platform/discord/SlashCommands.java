package dev.arbitro.platform.discord;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.platform.FatalConfigException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.internal.requests.Requester;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import okhttp3.RequestBody;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Registers the referee's commands, each with its whole text in one string option. */
final class SlashCommands {

    private static final Logger LOG = LoggerFactory.getLogger(SlashCommands.class);

    private static final int ENTRY_POINT_OMITTED = 50_240;
    private static final int ENTRY_POINT_TYPE = 4;

    private SlashCommands() {}

    static void register(JDA jda, List<Usage> usages) {
        try {
            register(jda, usages, Set.of(IntegrationType.GUILD_INSTALL, IntegrationType.USER_INSTALL));
        } catch (ErrorResponseException refusal) {
            if (refusal.getResponse().code == 403) {
                throw new FatalConfigException(
                        "Discord will not let this token register commands: " + refusal.getMeaning());
            }
            if (refusal.getResponse().code != 400) {
                throw refusal;
            }
            register(jda, usages, Set.of(IntegrationType.GUILD_INSTALL));
            LOG.warn("The commands work in servers only: switch on User Install in Discord's developer portal");
        }
    }

    private static void register(JDA jda, List<Usage> usages, Set<IntegrationType> installs) {
        List<SlashCommandData> commands =
                usages.stream().map(usage -> describe(usage, installs)).toList();
        try {
            jda.updateCommands().addCommands(commands).complete();
        } catch (ErrorResponseException refusal) {
            if (refusal.getErrorCode() != ENTRY_POINT_OMITTED) {
                throw refusal;
            }
            registerBesideEntryPoint(jda, commands);
        }
    }

    /** An application with Activities has an Entry Point command, which the list must keep and JDA cannot describe. */
    private static void registerBesideEntryPoint(JDA jda, List<SlashCommandData> commands) {
        String application = jda.getSelfUser().getApplicationId();
        Route.CompiledRoute list =
                Route.Interactions.GET_COMMANDS.compile(application).withQueryParams("with_localizations", "true");
        DataArray all = DataArray.empty().addAll(commands);
        new RestActionImpl<DataArray>(jda, list, (response, request) -> response.getArray())
                .complete().stream(DataArray::getObject)
                        .filter(command -> command.getInt("type", 1) == ENTRY_POINT_TYPE)
                        .forEach(all::add);
        RequestBody body = RequestBody.create(all.toJson(), Requester.MEDIA_TYPE_JSON);
        new RestActionImpl<Void>(
                        jda, Route.Interactions.UPDATE_COMMANDS.compile(application), body, (response, request) -> null)
                .complete();
    }

    private static SlashCommandData describe(Usage usage, Set<IntegrationType> installs) {
        Set<InteractionContextType> contexts = EnumSet.of(InteractionContextType.GUILD, InteractionContextType.BOT_DM);
        if (installs.contains(IntegrationType.USER_INSTALL)) {
            contexts.add(InteractionContextType.PRIVATE_CHANNEL);
        }
        SlashCommandData command = Commands.slash(usage.name(), usage.summary().plain(Language.EN))
                .setNameLocalizations(translations(usage::nameIn))
                .setDescriptionLocalizations(translations(usage.summary()::plain))
                .setIntegrationTypes(installs)
                .setContexts(contexts);
        if (usage.has(Usage.Trait.TAKES_FILE)) {
            Text about = usage.words().say(usage.name() + ".file");
            command.addOptions(new OptionData(OptionType.ATTACHMENT, Attachments.OPTION, about.plain(Language.EN), true)
                    .setDescriptionLocalizations(translations(about::plain)));
        }
        return usage.subcommands().isEmpty()
                ? command.addOptions(textOption(usage))
                : command.addSubcommands(usage.subcommands().stream()
                        .map(SlashCommands::describeVerb)
                        .toList());
    }

    private static SubcommandData describeVerb(Usage verb) {
        return new SubcommandData(verb.name(), verb.summary().plain(Language.EN))
                .setNameLocalizations(translations(verb::nameIn))
                .setDescriptionLocalizations(translations(verb.summary()::plain))
                .addOptions(textOption(verb));
    }

    private static OptionData textOption(Usage usage) {
        // Text typed straight after the name reaches the option only if it is required, or the only one.
        boolean required = !usage.has(Usage.Trait.WORKS_BARE);
        return new OptionData(
                        OptionType.STRING, usage.option(), usage.optionSummary().plain(Language.EN), required, true)
                .setDescriptionLocalizations(translations(usage.optionSummary()::plain));
    }

    private static Map<DiscordLocale, String> translations(Function<Language, String> wording) {
        return Stream.of(Language.values())
                .filter(language -> language != Language.EN)
                .collect(Collectors.toMap(language -> DiscordLocale.from(language.code()), wording));
    }
}
