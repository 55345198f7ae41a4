<!-- Arbitro's log. A copy is built into the jar; this one is used when the program finds it. -->
<configuration>
  <!-- Standard output is for replies alone. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <charset>UTF-8</charset>
      <!-- Keep this layout in any appender that you add: it is what hides the tokens. -->
      <layout class="dev.arbitro.app.SafeLayout">
        <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %msg%n</pattern>
      </layout>
    </encoder>
  </appender>

  <!-- Below INFO, JDA logs what players type. -->
  <logger name="net.dv8tion.jda" level="INFO"/>
  <!-- The store reports its own failures, once. -->
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.sqlite" level="OFF"/>
  <!-- It warns about a table of the font that is never used. -->
  <logger name="org.apache.fontbox" level="ERROR"/>

  <root level="INFO">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
