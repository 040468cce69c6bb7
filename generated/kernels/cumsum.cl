// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_8fbd47d81435f61398231931(
    int n1,
    int n4,
    int n6,
    int n11,
    int n13,
    __global const float* restrict a1,
    int n16,
    int n17,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i10 = 0; i10 < n11; i10 += 64) {
        float acc12 = 0.0f;
        for (int step = i10; step < min(i10 + 64, n13); step += 1) {
            const int i15 = step;
            int v18 = v5 * n16 + i15 * n17 + v7;
            float v19 = a1[v18];
            acc12 = acc12 + v19;
            float acc20 = acc8;
            acc20 = acc20 + acc12;
            a0[v18] = acc20;
        }
        acc8 = acc8 + acc12;
    }
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_6804ef8daa2b090df6503b58(
    int n1,
    int n4,
    int n6,
    int n11,
    int n13,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n18,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i10 = 0; i10 < n11; i10 += 64) {
        float acc12 = 0.0f;
        for (int step = i10; step < min(i10 + 64, n13); step += 1) {
            const int i15 = step;
            int v19 = v5 * n16 - i15 * n17 + v7 + n18;
            float v20 = a1[v19];
            acc12 = acc12 + v20;
            float acc21 = acc8;
            acc21 = acc21 + acc12;
            a0[v19] = acc21;
        }
        acc8 = acc8 + acc12;
    }
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_d8f67e83d4541fc6d3f50a8e(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    a0[i3] = v4;
}
