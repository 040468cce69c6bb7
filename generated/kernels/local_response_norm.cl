// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_1a1ffee27df07e2c9fb07a53(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a2,
    int n15,
    int n16,
    int n17,
    int n18,
    int n21,
    int n23,
    int n27,
    int n28,
    float s1,
    float n31,
    float s0,
    float s2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v19 = v5 * n15 + v9 * n16 + i13 * n17 + v11 + n18;
        int v20 = v9 + i13;
        int v22 = v20 >= n21;
        int v24 = v20 < n23;
        int v25 = v22 & v24;
        float v26 = v25 ? a2[v19] : (float)0;
        acc12 = v26 * v26 + acc12;
    }
    int v29 = v5 * n27 + v9 * n28 + v11;
    float v30 = a2[v29];
    float v32 = s1 / n31;
    float v33 = v32 * acc12 + s0;
    float v34 = -s2;
    float v35 = pow(v33, v34);
    float v36 = v30 * v35;
    a0[v29] = acc12;
    a1[v29] = v36;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_e749b88819c09139eb3d054f(
    int n1,
    float s0,
    __global const float* restrict a1,
    __global const float* restrict a2,
    float s2,
    float n10,
    __global const float* restrict a3,
    float s1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = -s0;
    int v5 = v4 == 0.0f;
    int v6 = !v5;
    float v7 = a1[i3];
    float v8 = a2[i3];
    float v9 = v7 * v8;
    float v11 = s2 / n10;
    float v12 = a3[i3];
    float v13 = v11 * v12 + s1;
    float v14 = v4 - 1.0f;
    float v15 = pow(v13, v14);
    float v16 = v4 * v15;
    float v17 = v9 * v16;
    float v18 = v17 * v11;
    float v19 = v6 ? v18 : 0.0f;
    a0[i3] = v19;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_21f5f79071cf86d8450d17d5(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a4,
    int n13,
    int n14,
    int n18,
    int n20,
    int n22,
    __global const float* restrict a3,
    int n25,
    int n26,
    int n27,
    int n28,
    __global const float* restrict a1,
    float s1,
    float n35,
    __global const float* restrict a2,
    float s0,
    float s2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v15 = v5 * n13 + v9 * n14 + v11;
    float v16 = a4[v15];
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v19 = v9 - i17;
        int v21 = v19 >= n20;
        int v23 = v19 < n22;
        int v24 = v21 & v23;
        int v29 = v5 * n25 + v9 * n26 - i17 * n27 + v11 + n28;
        float v30 = v24 ? a3[v29] : (float)0;
        float v31 = v30 * v16;
        float v32 = v30 * v16 + v31;
        float v33 = v24 ? v32 : 0.0f;
        acc12 = acc12 + v33;
    }
    float v34 = a1[v15];
    float v36 = s1 / n35;
    float v37 = a2[v15];
    float v38 = v36 * v37 + s0;
    float v39 = -s2;
    float v40 = pow(v38, v39);
    float v41 = v34 * v40 + acc12;
    a0[v15] = v41;
}
