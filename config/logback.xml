<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{ISO8601} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="org.apache.fontbox" level="ERROR"/>
  <root level="INFO">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
