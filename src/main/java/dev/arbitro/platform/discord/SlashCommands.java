package dev.arbitro.platform.discord;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.platform.FatalConfigException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Registers the referee's commands, each with its whole text in one string option. */
final class SlashCommands {

    private static final Logger LOG = LoggerFactory.getLogger(SlashCommands.class);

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
        jda.updateCommands()
                .addCommands(
                        usages.stream().map(usage -> describe(usage, installs)).toList())
                .complete();
    }

    private static SlashCommandData describe(Usage usage, Set<IntegrationType> installs) {
        // Text typed straight after the name reaches the option only if it is required, or the only one.
        boolean required = !usage.has(Usage.Trait.WORKS_BARE);
        OptionData text = new OptionData(
                        OptionType.STRING, usage.option(), usage.optionSummary().plain(Language.EN), required, true)
                .setDescriptionLocalizations(translations(usage.optionSummary()));
        Set<InteractionContextType> contexts = EnumSet.of(InteractionContextType.GUILD, InteractionContextType.BOT_DM);
        if (installs.contains(IntegrationType.USER_INSTALL)) {
            contexts.add(InteractionContextType.PRIVATE_CHANNEL);
        }
        return Commands.slash(usage.name(), usage.summary().plain(Language.EN))
                .setDescriptionLocalizations(translations(usage.summary()))
                .setIntegrationTypes(installs)
                .setContexts(contexts)
                .addOptions(text);
    }

    private static Map<DiscordLocale, String> translations(Text text) {
        return Stream.of(Language.values())
                .filter(language -> language != Language.EN)
                .collect(Collectors.toMap(language -> DiscordLocale.from(language.code()), text::plain));
    }
}
