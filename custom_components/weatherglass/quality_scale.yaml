rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: done
    comment: Sources are pushed. A step runs every 5 minutes, and a provider is read every 30.
  brands:
    status: done
    comment: The images are in the integration's own brand folder.
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: done
    comment: Storage is checked. Sources may load later, so a missing one is a repair.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner:
    status: todo
    comment: The manifest needs the GitHub name of whoever publishes the repository.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: It has no credentials.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: It works on entities that the user chooses.
  discovery-update-info:
    status: exempt
    comment: It has no network address.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: done
    comment: A watch's device appears when the watch is added.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default: done
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: done
    comment: A device goes with its place or its watch.

  # Platinum
  async-dependency:
    status: done
    comment: Files go through aiofiles or the executor, and numpy runs only in the executor.
  inject-websession:
    status: exempt
    comment: It makes no HTTP request.
  strict-typing: done
