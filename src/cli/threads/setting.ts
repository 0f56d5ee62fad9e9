import { integerSetting } from '../../core/schema/factories.js';

export const threadsSetting = integerSetting('number of worker threads (default: one per CPU)', 1, 1024, undefined);
