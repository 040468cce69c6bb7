// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e21bf74ada830167d2a38bdd(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    __global float* restrict a0,
    int n19,
    int n20,
    int n21
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v17 = v9 * n16 + v15;
    float v18 = a1[v17];
    int v22 = v5 * n19 + v9 * n20 + v13 * n21 + v15;
    a0[v22] = v18;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6f9bbbe797a76ce752d019d0(
    int n1,
    int n4,
    int n6,
    int n10,
    int n13,
    int n17,
    int n19,
    __global const float* restrict a1,
    int n23,
    int n24,
    int n25,
    __global float* restrict a0,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        float acc11 = 0.0f;
        for (int i12 = 0; i12 < n13; i12 += 1) {
            int v14 = v5 - i12;
            int v15 = v14 == 0;
            for (int i16 = 0; i16 < n17; i16 += 1) {
                for (int i18 = 0; i18 < n19; i18 += 1) {
                    int v20 = v7 - i18;
                    int v21 = v20 == 0;
                    int v22 = v15 & v21;
                    int v26 = i9 * n23 + i12 * n24 + i16 * n25 + i18;
                    float v27 = a1[v26];
                    float v28 = v22 ? v27 : 0.0f;
                    acc11 = acc11 + v28;
                }
            }
        }
        acc8 = acc8 + acc11;
    }
    int v30 = v5 * n29 + v7;
    a0[v30] = acc8;
}
